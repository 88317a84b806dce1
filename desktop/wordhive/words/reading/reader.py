"""The steps from a path to a word list."""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import chain, islice
from pathlib import Path

from wordhive.words.bundled import english_ranks
from wordhive.words.crosswords.files import is_puzzle
from wordhive.words.errors import WordhiveError
from wordhive.words.job import UNWATCHED, Job
from wordhive.words.languages import ENGLISH, LANGUAGES, OTHER
from wordhive.words.prose import entry_count
from wordhive.words.reading.batches import Parsed
from wordhive.words.reading.detecting import layout
from wordhive.words.reading.detecting.doubts import doubts
from wordhive.words.reading.detecting.encoding import (
    declared_in_affixes,
    detect_encoding,
    text_codec,
)
from wordhive.words.reading.detecting.language import detect_language, named_by
from wordhive.words.reading.detecting.sampling import share
from wordhive.words.reading.detecting.titles import without_signature, without_title
from wordhive.words.reading.formats import counts, hunspell, lines
from wordhive.words.reading.formats.affix_file import AffixFile
from wordhive.words.reading.formats.affixes import Affixes
from wordhive.words.reading.formats.cells import UNQUOTED_TABS, Dialect, find_delimiter
from wordhive.words.reading.formats.glossed import read_glossed
from wordhive.words.reading.formats.json_lists import json_table
from wordhive.words.reading.formats.json_values import check_length, is_json
from wordhive.words.reading.formats.markup import only_items
from wordhive.words.reading.formats.numbers import is_number
from wordhive.words.reading.formats.puzzles import read_answers, read_many_answers
from wordhive.words.reading.formats.scripts import is_script
from wordhive.words.reading.formats.spreadsheets import spreadsheet_table
from wordhive.words.reading.formats.tables import Table
from wordhive.words.reading.limits import Refused
from wordhive.words.reading.options import FORMATS, ReadOptions, Report
from wordhive.words.reading.ranking.entries import Chunk, gather, lower_if_all_capitals, sample_of
from wordhive.words.reading.ranking.merging import REPEATS, drop_possessives, merged
from wordhive.words.reading.ranking.ordering import note_order, ranked
from wordhive.words.reading.ranking.scores import drop_total, settle_scores
from wordhive.words.reading.text import Text, decoded, text_without_comments
from wordhive.words.reading.unpacking import Unpacked, load
from wordhive.words.word_list import WordList

_DETECT = ReadOptions()
# A third of a German list is capitalised, and up to a fifth of an English one with names.
_GERMAN_CAPITALS = 0.27
_COMMONEST_ENGLISH = 1000


def read_word_list(
    path: Path, options: ReadOptions = _DETECT, job: Job = UNWATCHED
) -> tuple[WordList, Report]:
    """The file's entries, merged and best first. Raises only `WordhiveError` or `Cancelled`."""
    try:
        return _Reader(options, job).read(path)
    except (Refused, MemoryError) as error:
        cause = error if isinstance(error, Refused) else "there is not enough memory"
        raise WordhiveError(f"Cannot read {path.name or path}: {cause}.") from error


class _Reader:
    """Fills in whichever of format and encoding the options leave open."""

    def __init__(self, options: ReadOptions, job: Job) -> None:
        self.format = options.format or ""
        self.encoding = options.encoding or ""
        self.word_column = options.word_column
        self.word_end = options.word_end
        self.language = options.language or ""
        self.skipped: Counter[str] = Counter()
        self.job = job
        self.unscored = 0
        if self.format and self.format not in FORMATS:
            raise Refused(f"{self.format} is not one of the formats {', '.join(FORMATS)}")
        if self.encoding and not text_codec(self.encoding):
            raise Refused(f"{self.encoding} is not a known encoding")

    def read(self, path: Path) -> tuple[WordList, Report]:
        parsed = self._parse(load(path, self.job), path.name)
        words = self._word_list(parsed)
        if self.format == "hunspell":  # Two affix rules often make the same word.
            del self.skipped[REPEATS]
        sample = words.spellings[:: 1 + len(words.spellings) // 3000]
        capitalised = share(str.istitle, [word for word in sample if word.isalpha()])
        unscored = f"With no score that could be read, and so last: {entry_count(self.unscored)}."
        joined = "The clues or meanings of repeats are kept." * bool(
            words.meanings and self.skipped[REPEATS]
        )
        return words._replace(language=self.language), Report(
            self.format,
            self.encoding,
            parsed.columns,
            parsed.word_column,
            dict((+self.skipped).most_common()),
            capitalised >= _GERMAN_CAPITALS,
            " ".join(filter(None, (parsed.note, joined, unscored * bool(self.unscored)))),
            tuple(doubts(sample, len(words.spellings), self.skipped)),
        )

    def _word_list(self, parsed: Parsed) -> WordList:
        skipped, job = self.skipped, self.job
        chunks = gather(parsed.batches, skipped, job)
        if not chunks:
            reasons = ", ".join(+skipped)
            raise Refused("it holds no words" + (f" (skipped: {reasons})" if reasons else ""))
        if all(all(map(is_number, chunk.spellings)) for chunk in chunks):
            raise Refused("it holds numbers but no words")
        drop_total(chunks, skipped, job)
        self.unscored = settle_scores(chunks, parsed.numbers_are_ranks, job)
        english = english_ranks()
        self.language = self.language or _language_of(chunks, english, job)
        lower_if_all_capitals(chunks, LANGUAGES[self.language or OTHER].distinct, job)
        if self.language in ("", ENGLISH):
            drop_possessives(chunks, skipped, job)
            return ranked(merged(chunks, skipped, job), english, False, job)
        has_order = not chunks[0].numbers and self.format not in ("hunspell", "puzzle")
        are_places = has_order and note_order(chunks, job)
        return ranked(merged(chunks, skipped, job), {}, are_places, job)

    def _parse(self, source: Unpacked, name: str) -> Parsed:
        if source.puzzles is not None:
            self.format, self.encoding = "puzzle", ""
            return Parsed(read_many_answers(source.puzzles, self.skipped, self.job))
        if self.format and source.is_spreadsheet != (self.format == "xlsx"):
            raise Refused(f"it is not in the chosen format, {FORMATS[self.format]}")
        if source.is_spreadsheet:
            self.format, self.encoding = "xlsx", ""
            return self._read_table(spreadsheet_table(source.data, self.skipped, self.job))
        if self.format == "puzzle" or (not self.format and is_puzzle(source.data)):
            self.format, self.encoding = "puzzle", ""
            return Parsed([read_answers(source.data)])
        self.encoding = self.encoding or detect_encoding(source.data, source.affixes, self.job)
        rest = decoded(source.data, self.encoding, self.job)
        start = next(rest)
        pieces = chain([start], rest)
        is_open = not (self.format or self.word_end)
        if self.format == "json" or (is_open and (is_json(start) or is_script(start))):
            self.format = "json"
            check_length(decoded(source.data, self.encoding, self.job))
            return self._read_table(json_table("".join(pieces), self.skipped, self.job))
        return self._parse_text(text_without_comments(pieces, self.skipped), source.affixes, name)

    def _parse_text(self, text: Text, affixes: bytes | None, name: str) -> Parsed:
        job = self.job
        if self.word_end:
            self.format = "definitions"
            return Parsed(read_glossed(without_title(text, self.skipped), self.word_end, job))
        self.format = self.format or _spellchecker_format(text, affixes is not None)
        if self.format == "personal":
            return Parsed(lines.read_personal(text, job))
        if self.format == "hunspell":
            self.language = self.language or named_by(name)
            return hunspell.read_hunspell(text, self._affixes(affixes), job)
        text = without_signature(without_title(text, self.skipped), self.skipped)
        text = only_items(text, self.skipped)
        detected, text = layout.find_layout(text, self.word_column is not None, job)
        self.format = self.format or detected
        match self.format:
            case "lines":
                return Parsed(lines.read_lines(text, job))
            case "separated":
                return Parsed(lines.read_separated(text, job))
            case "definitions":
                return Parsed(read_glossed(text, None, job))
            case "counts":
                return self._read_table(Table(counts.as_table(text, job), UNQUOTED_TABS))
            case "crossword":
                return self._read_table(Table(text, layout.CROSSWORD))
        delimiter = "\t" if self.format == "tsv" else find_delimiter(text.sample(), ";|,")
        return self._read_table(Table(text, Dialect(delimiter or ",")))

    def _read_table(self, table: Table) -> Parsed:
        return table.read(self.word_column, self.skipped, self.job)

    def _affixes(self, data: bytes | None) -> Affixes | None:
        if data is None:
            return None
        codec = declared_in_affixes(data) or self.encoding
        # Hungarian's flags are bytes that are no UTF-8, and must stay apart from each other.
        text = data.decode(codec, "surrogateescape" if codec == "utf-8" else "replace")
        file = AffixFile(self.job.watch(re.split("[\r\n]+", text.lstrip("\ufeff"))), codec)
        self.language = self.language or named_by(f"{file.language}.dic")
        if pronouns := LANGUAGES[self.language or OTHER].clitics:
            file.leave_out(pronouns)
        return Affixes(file, self.job)


def _language_of(chunks: list[Chunk], english: Mapping[str, int], job: Job) -> str:
    lacking = set(islice(english, _COMMONEST_ENGLISH))
    for chunk in job.watch(chunks):
        lacking.difference_update(chunk.keys)
    return detect_language(sample_of(chunks), english, len(lacking) < 0.3 * _COMMONEST_ENGLISH)


def _spellchecker_format(text: Text, has_affixes: bool) -> str:
    if lines.is_personal(text):
        return "personal"
    if hunspell.is_affix_file(text):
        raise Refused("it is a Hunspell affix file; choose the .dic file beside it")
    return "hunspell" if hunspell.is_hunspell(text, has_affixes) else ""
