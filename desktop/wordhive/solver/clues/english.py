"""The English corpus: the glossary, WordNet, and the spellings of entries that neither defines."""

from array import array
from collections.abc import Iterator

from wordhive.solver.clues.corpus import Corpus, Head, Role, build_corpus
from wordhive.solver.clues.preparation import Steps, stretch
from wordhive.solver.clues.text import bases_among, forms_in, words_of
from wordhive.words.bundled import data_lines, key_set
from wordhive.words.job import CHUNK
from wordhive.words.letters import fold_all, is_name, is_phrase
from wordhive.words.meanings import glossary, wordnet
from wordhive.words.meanings.glossary import Kind

UNRANKED = 600_000
# Beyond this rank, a bare word is too rare for the model to know.
_LAST_BARE_WORD = 150_000
_MOST_SENSES = 8
_ABOUT_AS_MANY_HEADS = 190_000


class English:
    """The corpus, with a way from keys to heads. Heads with one key are consecutive."""

    def __init__(self, corpus: Corpus) -> None:
        self.corpus = corpus
        # A table with open addressing, in an array: a dict would take twenty times the room.
        self._table = array("i", [-1]) * (4 * corpus.size + 1)
        self._keys = corpus.keys.tobytes()
        self._starts = array("i", corpus.key_starts.tobytes())

    def read_keys(self) -> Steps["English"]:
        for head in range(self.corpus.size):
            if head % CHUNK == 0:
                yield head / self.corpus.size
            if self._table[slot := self._slot(self._key(head))] < 0:
                self._table[slot] = head
        return self

    def __contains__(self, key: object) -> bool:
        return self._table[self._slot(f"{key}\n".encode(errors="replace"))] >= 0

    def heads(self, key: str) -> range:
        line = f"{key}\n".encode(errors="replace")
        first = stop = self._table[self._slot(line)]
        while stop >= 0 and self._keys.startswith(line, self._starts[stop]):
            stop += 1
        return range(first, stop) if first >= 0 else range(0)

    def _key(self, head: int) -> bytes:
        return self._keys[self._starts[head] : self._starts[head + 1]]

    def _slot(self, line: bytes) -> int:
        table, slot = self._table, hash(line) % len(self._table)
        while table[slot] >= 0 and not self._keys.startswith(line, self._starts[table[slot]]):
            slot = (slot + 1) % len(table)
        return slot


def source_files() -> list[str]:
    names = ("unabridged.txt", "sense-order.tsv", "inflections.tsv", "curation/offensive.txt")
    return [*glossary.file_names(), *(f"dictionaries/{name}" for name in names)]


def build_english() -> Steps[Corpus]:
    """The commonest heads come first, so that their vectors are made first."""
    defined: dict[str, str] = {}
    for done, (key, texts) in enumerate(wordnet.all_senses()):
        defined[key] = "\n".join(texts)
        if done % 1024 == 0:
            yield 0
    spelled: dict[str, str] = {}
    spellings = data_lines("dictionaries/unabridged.txt")
    ranks: dict[str, int] = {}
    written = glossary.keys()
    for start in range(0, len(spellings), 1024):
        yield 0.15 * start / len(spellings)
        chunk = spellings[start : start + 1024]
        for rank, (key, spelling) in enumerate(zip(fold_all(chunk), chunk, strict=True), start):
            if key in ranks:
                # WordNet is looked up by key, and its *goon* is not *go on*.
                if spelling.isalpha() and not spelled[key].isalpha() and rank < _LAST_BARE_WORD:
                    spelled[key] = spelling
            elif (
                key in defined
                or key in written
                or not spelling.isalpha()
                or (rank < _LAST_BARE_WORD and not bases_among(key, defined))
            ):
                ranks[key], spelled[key] = rank, spelling
    while spellings:  # Freeing them all at once would stall the window.
        del spellings[-CHUNK:]
    heads = (
        head
        for key in [*ranks, *(key for key in defined if key not in ranks)]
        for head in _heads(key, spelled.get(key, key), ranks.get(key, UNRANKED), defined)
    )
    return (yield from stretch(build_corpus(heads, _ABOUT_AS_MANY_HEADS), 0.15, 1))


def kind_of(key: str, spelling: str) -> Kind:
    if spelling.isupper() or key in key_set("curation/not-words"):
        return Kind.ABBREVIATION
    return Kind.NAME if is_name(spelling) else Kind.PHRASE if is_phrase(spelling) else Kind.WORD


def _heads(key: str, listed: str, rank: int, defined: dict[str, str]) -> Iterator[Head]:
    senses = wordnet.senses(key, defined[key].split("\n")) if key in defined else []
    senses.sort(key=lambda sense: sense[1] == "n")
    unplaced = [(Role.SENSE, text) for text, _ in senses[:_MOST_SENSES]]
    articles = sorted(glossary.articles_of(key), key=lambda article: article.spelling != listed)
    often = max((article.often for article in articles), default=0)

    def head(spelling: str, kind: Kind, texts: list[tuple[Role, str]]) -> Head:
        form = forms_in(words_of(spelling), defined)
        return Head(key, spelling, texts, rank, kind, form, often)

    if not articles or (unplaced and articles[0].spelling != listed):
        yield head(listed, kind_of(key, listed), unplaced)
        unplaced = []
    for article in articles:
        written = [(Role.MEANING, article.meaning), *((Role.CLUE, c) for c in article.clues)]
        yield head(article.spelling, article.kind, written + unplaced)
        unplaced = []
