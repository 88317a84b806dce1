"""Looks over the added lists, and reads one's file again."""

from functools import partial

from wordhive.storage.listing import Listing
from wordhive.ui.context import Context
from wordhive.ui.widgets.messages import Notice
from wordhive.words.prose import entry_count


def check_lists(context: Context) -> None:
    added_lists = context.data.added_lists

    def offer(changed: list[Listing]) -> None:
        for listing in changed[:1]:
            message = f"The file that “{listing.title}” came from has changed."
            context.notice(message, "Refresh", partial(refresh, context, listing))

    def warn(troubles: list[str]) -> None:
        if troubles:
            context.store_troubled.emit(" ".join(troubles))

    context.tasks.run("troubles", lambda _: added_lists.troubles(), warn)
    context.tasks.run(
        "sources", lambda _: list(filter(added_lists.source_changed, added_lists.listings())), offer
    )


def refresh(context: Context, listing: Listing, notice: Notice | None = None) -> None:
    """If the file cannot be read, the copy stays as it was."""

    from wordhive.storage.importing import refresh_list  # It brings the whole reader.

    def done(refreshed: Listing) -> None:
        context.dictionaries_changed.emit()
        tell(f"“{refreshed.title}” now has {entry_count(refreshed.entries)}.")

    tell = context.teller(notice)
    context.tasks.run(listing.id, partial(refresh_list, context.data, listing), done, tell)
