"""Saves a list or a stack as WORD;SCORE, with the user's own words and scores."""

import re
from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from wordhive.storage.export import export_dictionary
from wordhive.ui.context import Context
from wordhive.ui.widgets.dialog import file_to_save
from wordhive.words.prose import entry_count


def export_list(context: Context, parent: QWidget, ids: Sequence[str], title: str) -> None:
    name = re.sub(r'[\\/:*?"<>|.]+', " ", title).strip() or "words"
    if path := file_to_save(parent, "Export as WORD;SCORE", f"{name}.dict"):
        context.tasks.run(
            path,
            lambda job: export_dictionary(path, context.data.opener.open_ids(ids, job), job),
            lambda count: context.confirm(f"Saved {entry_count(count)} to {path}."),
        )
