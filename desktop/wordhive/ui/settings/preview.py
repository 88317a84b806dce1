"""Shows how a file will be read, before it is added."""

from functools import partial
from html import escape
from pathlib import Path

from PySide6.QtWidgets import QWidget

from wordhive.storage.importing import Import, Preview
from wordhive.storage.listing import Listing
from wordhive.storage.settings import SOLVER_DICTIONARIES
from wordhive.ui.context import Context
from wordhive.ui.footer import Busy
from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import button, check_box, choice, field, set_options
from wordhive.ui.widgets.dialog import Dialog, reading_pane
from wordhive.ui.widgets.flow import Flow
from wordhive.ui.widgets.layouts import card, column, growing, row, titled
from wordhive.ui.widgets.messages import Feedback
from wordhive.words.dictionary import Traits
from wordhive.words.languages import ENGLISH, LANGUAGES, by_name
from wordhive.words.prose import entry_count
from wordhive.words.reading import ENCODINGS, FORMATS, ReadOptions


class PreviewDialog(Dialog):
    def __init__(self, context: Context, path: Path, parent: QWidget) -> None:
        super().__init__(parent, f"Add {path.name}", 780, 620)
        self._context, self._path = context, path
        self._import = Import(context.data, path, ReadOptions())
        self.name = field("Name")
        self.name.setText(context.data.added_lists.free_title(path))
        self.format = choice("Format", {None: "Detect", **FORMATS}, None, self._read)
        self.encoding = choice("Encoding", {None: "Detect", **ENCODINGS}, None, self._read)
        self.word_column = choice("Word column", {None: "Detect"}, None, self._read)
        self.language = choice("Language", {None: "Detect", **by_name()}, None, self._read)
        self.word_end = field("The word ends at", "a mark that follows each word, such as /")
        self.word_end.editingFinished.connect(self._read_if_edited)
        self.summary, self.doubts = Feedback(), Feedback()
        self.sample = reading_pane("Sample words")
        self.use_now = check_box("Use it in the solver", True, bool)
        self.capitalised = check_box("Games may use capitalised words", False, bool)
        self.add_button = button("Add", self._add, "primary")
        self.name.returnPressed.connect(self.add_button.click)
        self.close_button.setText("Cancel")
        pairs = (
            (self.name, self.language),
            (self.format, self.encoding),
            (self.word_column, self.word_end),
        )
        choices = [row(*(growing(titled(box)) for box in pair)) for pair in pairs]
        switches = Flow(self.use_now, self.capitalised, spacing=14)
        body = column(
            *choices,
            self.summary,
            self.doubts,
            growing(card(self.sample)),
            switches,
            spacing=10,
        )
        self.finished.connect(self._finish)
        self.present(body, Busy(context.tasks), None, self.add_button)
        self._read()

    def _options(self) -> ReadOptions:
        layout, encoding, word_column = (
            b.currentData() for b in (self.format, self.encoding, self.word_column)
        )
        word_end = self.word_end.text().replace("\\t", "\t") or None
        return ReadOptions(layout, encoding, word_column, word_end, self.language.currentData())

    def _read_if_edited(self) -> None:
        if self.word_end.isModified():
            self.word_end.setModified(False)
            self._read()

    def _read(self) -> None:
        self._finish()
        self._import = Import(self._context.data, self._path, self._options())
        self.add_button.setEnabled(False)
        self.sample.clear()
        self.doubts.hide()
        self.summary.say("Reading…", "muted")
        self._context.tasks.run(self, self._import.preview, self._show, self.summary.complain)

    def _finish(self) -> None:
        self._context.tasks.cancel(self)
        self._import.close()

    def _show(self, preview: Preview) -> None:
        options, report = self._options(), preview.report
        columns = {n: f"{n + 1}: {title[:30]}" for n, title in enumerate(report.columns)}
        for box, choices, chosen, detected in (
            (self.format, FORMATS, options.format, FORMATS.get(report.format)),
            (
                self.encoding,
                ENCODINGS,
                options.encoding,
                ENCODINGS.get(report.encoding, report.encoding),
            ),
            (self.word_column, columns, options.word_column, columns.get(report.word_column or 0)),
        ):
            automatic = f"Found: {detected}" if detected and chosen is None else "Detect"
            set_options(box, {None: automatic, **choices}, chosen)
            box.setEnabled(bool(detected) or chosen is not None)
        names, language = by_name(), preview.sample.language
        found = f"Found: {names[language]}" if language and not options.language else "Detect"
        set_options(self.language, {None: found, **names}, options.language)
        skips = report.describe_skips() or "Nothing was skipped."
        self.summary.say(
            f"{entry_count(preview.entries)}, {_order(preview)}. {skips} {report.note}".strip()
        )
        if report.doubts:
            self.doubts.show()
            remedy = "Choose its format or column above, or say where the word ends."
            self.doubts.complain(" ".join(["It may have been misread:", *report.doubts, remedy]))
        self.sample.setHtml(_sample(preview))
        self.capitalised.setChecked(report.mostly_capitalised)
        self.capitalised.setVisible(not (language and LANGUAGES[language].has_capital_nouns))
        self.add_button.setEnabled(True)

    def _add(self) -> None:
        self.add_button.setEnabled(False)
        work = partial(
            self._import.add,
            self.name.text(),
            Traits(keep_capitalised=self.capitalised.isChecked()),
        )
        self._context.tasks.run(self, work, self._added, self._refused)

    def _added(self, listing: Listing) -> None:
        if self.use_now.isChecked():
            self._context.settings.set(SOLVER_DICTIONARIES, [listing.id])
        self._context.dictionaries_changed.emit()
        self.accept()

    def _refused(self, message: str) -> None:
        self.summary.complain(message)
        self.add_button.setEnabled(True)


def _order(preview: Preview) -> str:
    words = preview.sample
    if words.scored:
        return "ranked by the file’s scores"
    if words.language in ("", ENGLISH):
        return "ranked by English frequency, then A–Z"
    return "in the file’s order" if any(words.scores) else "from A to Z"


def _sample(preview: Preview) -> str:
    words = preview.sample
    if not (words.scored or preview.has_meanings):
        return " &nbsp;·&nbsp; ".join(map(escape, words.spellings))
    rows = []
    for word, score in zip(words.spellings, words.scores, strict=True):
        notes = f"{score:.15g}" * words.scored, words.meanings.get(word, "")[:200]
        cells = (f'<td style="color: {theme.colours.muted}">{escape(note)}</td>' for note in notes)
        rows.append(f"<tr><td>{escape(word)}</td>{''.join(cells)}</tr>")
    return f'<table cellpadding="3">{"".join(rows)}</table>'
