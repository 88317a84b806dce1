"""One dictionary's name, source and language."""

import os
from functools import partial

from PySide6.QtWidgets import QFrame

from wordhive.storage.listing import Listing
from wordhive.ui.context import Context
from wordhive.ui.settings.exporting import export_list
from wordhive.ui.settings.refreshing import refresh
from wordhive.ui.widgets.controls import Action, button, check_box, choice, field
from wordhive.ui.widgets.flow import Flow
from wordhive.ui.widgets.layouts import column, growing, row, titled
from wordhive.ui.widgets.messages import Feedback, Notice
from wordhive.words.bundled import NAMES
from wordhive.words.dictionary import Traits
from wordhive.words.errors import WordhiveError
from wordhive.words.languages import ENGLISH, by_name
from wordhive.words.letters import typed_letters
from wordhive.words.prose import entry_count, sentence


class DetailsCard(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._context = context
        self._added_lists = context.data.added_lists
        self._listing: Listing | None = None
        self.source_id = ""
        self.name = field("Name")
        self.about = Feedback()
        self.language = choice("Language", {"": "Not set", **by_name()}, "", self._save_traits)
        self.distinct = field("More letters of their own", "such as ñ")
        self.vowels = field("Vowels", "the usual ones")
        self.capitalised = check_box("Games may use capitalised words", False, self._save_traits)
        self.notice = Notice()
        self.refresh_button = button("Refresh", self._refresh, name="Read the file again")
        self.remove_button = button("Remove", self._ask_to_remove)
        self.name.editingFinished.connect(self._rename)
        for line in (self.distinct, self.vowels):
            line.editingFinished.connect(self._save_traits)
        language = row(titled(self.distinct), titled(self.vowels))
        self.export_button = button("Export…", self._export, name="Export as WORD;SCORE")
        buttons = Flow(self.refresh_button, self.export_button, self.remove_button)
        parts = (
            row(growing(titled(self.name)), growing(titled(self.language))),
            self.about,
            language,
            self.capitalised,
            None,
            self.notice,
            buttons,
        )
        self.setLayout(column(*parts, spacing=8, margin=12))

    def show_source(self, source_id: str) -> None:
        self.source_id = ""  # Filling the fields in is no edit.
        self._listing = listing = None if source_id in NAMES else self._added_lists.find(source_id)
        traits = self._context.data.opener.traits(source_id)
        self.name.setText(listing.title if listing else source_id.title())
        self.distinct.setText(traits.distinct)
        self.vowels.setText(traits.vowels)
        self.capitalised.setChecked(traits.keep_capitalised)
        self.language.setCurrentIndex(
            max(0, self.language.findData(traits.language if listing else ENGLISH))
        )
        for own in (self.name, self.language):
            own.setEnabled(listing is not None)
        self.refresh_button.setVisible(listing is not None)
        self.remove_button.setVisible(listing is not None)
        self.notice.hide()
        if listing is None:
            self.about.say(sentence(f"bundled: {NAMES.get(source_id)}"), "muted", spoken=False)
        else:
            about = f"{entry_count(listing.entries)}, copied from {listing.source}"
            self.about.say(about, "muted", spoken=False)
            if self._added_lists.source_changed(listing):
                self.notice.offer("The file has changed since.", "Refresh", self._refresh)
        self.source_id = source_id

    def _save_traits(self, *_: object) -> None:
        opener = self._context.data.opener
        letters = (typed_letters(line.text()) for line in (self.distinct, self.vowels))
        accented = "".join(letter for letter in next(letters) if not letter.isascii())
        traits = Traits(
            accented,
            next(letters),
            self.capitalised.isChecked(),
            self.language.currentData() if self._listing else "",
        )
        if self.source_id:
            self.distinct.setText(accented)
        if self.source_id and traits != opener.traits(self.source_id):
            is_new_language = traits.language != opener.traits(self.source_id).language
            opener.set_traits(self.source_id, traits)
            self._context.dictionaries_changed.emit()
            if is_new_language and self._listing and os.path.exists(self._listing.source):
                self.notice.offer(
                    "Its order and capitals follow when it is read again.", "Refresh", self._refresh
                )

    def _export(self) -> None:
        export_list(self._context, self, [self.source_id], self.name.text())

    def _rename(self) -> None:
        if self._listing and self.name.text() != self._listing.title:
            self._change(partial(self._added_lists.rename, self._listing, self.name.text()))

    def _ask_to_remove(self) -> None:
        if listing := self._listing:
            remove = partial(self._change, partial(self._context.data.remove_list, listing))
            self.notice.offer("Remove Wordhive’s copy? Your own file stays.", "Remove", remove)

    def _change(self, change: Action) -> None:
        try:
            change()
        except WordhiveError as error:
            self.notice.offer(str(error))
        else:
            self._context.dictionaries_changed.emit()

    def _refresh(self) -> None:
        if self._listing:
            refresh(self._context, self._listing, self.notice)
