"""What a user can override, and what the reader says about a file."""

from typing import NamedTuple

FORMATS = {
    "lines": "A word or phrase a line",
    "separated": "Several words a line",
    "definitions": "Words with definitions or tags",
    "crossword": "Crossword list (WORD;SCORE)",
    "counts": "Words with counts or ranks",
    "csv": "Table (CSV)",
    "tsv": "Table (tab-separated)",
    "xlsx": "Spreadsheet (.xlsx)",
    "json": "JSON",
    "puzzle": "Crossword puzzle (.puz, .ipuz)",
    "hunspell": "Hunspell dictionary",
    "personal": "Aspell or LibreOffice personal dictionary",
}

REMEDY = (
    "Say where each word ends with --word-ends-at TEXT, "
    "or add it with “wordhive dictionaries add” and --format or --column."
)

ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16-le": "UTF-16, little-endian",
    "utf-16-be": "UTF-16, big-endian",
    "utf-32-le": "UTF-32, little-endian",
    "utf-32-be": "UTF-32, big-endian",
    "cp1252": "Western (Windows-1252)",
    "iso8859-1": "Western (ISO 8859-1)",
    "iso8859-15": "Western (ISO 8859-15)",
    "mac-roman": "Western (Mac)",
    "cp850": "Western (DOS)",
    "cp1250": "Central European (Windows-1250)",
    "iso8859-2": "Central European (ISO 8859-2)",
    "cp1257": "Baltic (Windows-1257)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1251": "Cyrillic (Windows-1251)",
    "koi8-u": "Cyrillic (KOI8)",
    "iso8859-5": "Cyrillic (ISO 8859-5)",
    "cp866": "Cyrillic (DOS)",
    "cp1253": "Greek (Windows-1253)",
    "iso8859-7": "Greek (ISO 8859-7)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
    "cp874": "Thai (Windows-874)",
    "cp932": "Japanese (Shift JIS)",
    "euc_jp": "Japanese (EUC-JP)",
    "gb18030": "Chinese, simplified (GB 18030)",
    "big5": "Chinese, traditional (Big5)",
    "cp949": "Korean (Windows-949)",
}


class ReadOptions(NamedTuple):
    """None means detect."""

    format: str | None = None
    encoding: str | None = None
    word_column: int | None = None
    """Counted from 0."""
    word_end: str | None = None
    """Text that follows the word on each line."""
    language: str | None = None


class Report(NamedTuple):
    format: str
    encoding: str
    """Empty for a spreadsheet or a puzzle."""
    columns: tuple[str, ...]
    """Each column's heading or first value. Empty unless the file is a table."""
    word_column: int | None
    skipped: dict[str, int]
    """How many entries were left out, by reason."""
    mostly_capitalised: bool
    """Whether capitals are too common to mark names, as in German."""
    note: str = ""
    doubts: tuple[str, ...] = ()
    """Reasons to think that it was misread."""

    def describe(self, remedy: str) -> str:
        """All that the user should hear. `remedy` says how to have it read another way."""
        doubts = ["It may have been misread:", *self.doubts, remedy] * bool(self.doubts)
        return " ".join(filter(None, [self.describe_skips(), self.note, *doubts]))

    def describe_skips(self) -> str:
        total = sum(self.skipped.values())
        if not total:
            return ""
        reasons = ", ".join(f"{reason} ({count:,})" for reason, count in self.skipped.items())
        return f"Skipped {total:,} {'entry' if total == 1 else 'entries'}: {reasons}."
