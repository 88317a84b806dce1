"""Ties a list's entries to the heads that explain them."""

from array import array
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from wordhive.solver.clues.arrays import Array, marks_at
from wordhive.solver.clues.corpus import Corpus, Head, Role, build_corpus
from wordhive.solver.clues.english import UNRANKED, English, kind_of
from wordhive.solver.clues.language import from_english_lists
from wordhive.solver.clues.preparation import Steps, stretch
from wordhive.solver.clues.text import bases_among, form_of, forms_in, words_of
from wordhive.words.columns import Texts
from wordhive.words.letters import fold, fold_all
from wordhive.words.meanings.glossary import Kind

_ENTRIES_A_STEP = 512
# Of a list's entries that nothing defines, only the best get a vector for their spelling.
_MOST_BARE_ENTRIES = 100_000


class Links(NamedTuple):
    entry: Array
    head: Array
    form: Array
    """The form that the entry is of the head; 0 if it spells the head itself."""

    def where(self, chosen: Array) -> "Links":
        return Links(*(column[chosen] for column in self))


class Entries(NamedTuple):
    """What linking needs of a dictionary. It holds no group, so that the index can be freed."""

    spellings: Texts
    meanings: Texts
    origins: bytes
    is_bundled: bool
    is_foreign: bool

    @property
    def size(self) -> int:
        return self.spellings.size


def link_list(entries: Entries, english: English) -> Steps[tuple[Links, Links, Corpus]]:
    """Its links to English, its links to its own corpus, and that corpus."""
    links = yield from stretch(
        link_entries(entries.spellings, range(entries.size), english), 0, 0.5
    )
    in_english = np.full(entries.size, not entries.is_foreign)
    if not (entries.is_bundled or entries.is_foreign):
        in_english = yield from from_english_lists(entries.spellings, entries.origins, english)
    links = links.where(in_english[links.entry])
    has_head = np.zeros(entries.size, bool)
    if entries.meanings.size:
        has_head = np.diff(entries.meanings.whole[1]) > 0
    if not entries.is_bundled:
        bare = in_english.copy()
        bare[links.entry] = False
        has_head[np.flatnonzero(bare)[:_MOST_BARE_ENTRIES]] = True
    owners = np.flatnonzero(has_head).astype(np.int32)
    heads = _own_heads(entries, owners, in_english, english)
    own = yield from stretch(build_corpus(heads, len(owners)), 0.5, 1)
    return links, Links(owners, np.arange(len(owners)), np.zeros(len(owners), np.uint8)), own


def link_entries(spellings: Texts, entries: range, english: English) -> Steps[Links]:
    linked, heads, forms = array("i"), array("i"), array("B")
    for start in range(0, len(entries), _ENTRIES_A_STEP):
        yield start / len(entries)
        chunk = entries[start : start + _ENTRIES_A_STEP]
        for entry, key in zip(chunk, fold_all(spellings.of(chunk)), strict=True):
            for base in (key, *bases_among(key, english)):
                for head in english.heads(base):
                    linked.append(entry)
                    heads.append(head)
                    forms.append(0 if base == key else form_of(key))
    links = Links(np.array(linked), np.array(heads), np.array(forms))
    keep = yield from _true_links(links, spellings.one, english.corpus)
    return links.where(keep)


def _true_links(links: Links, spelling: Callable[[int], str], corpus: Corpus) -> Steps[Array]:
    """A list with both *goon* and *go on* gives each its own head; otherwise letters suffice."""
    keep = np.ones(len(links.head), bool)
    direct = links.form == 0
    shared = direct & (np.bincount(links.head[direct], minlength=corpus.size) > 1)[links.head]
    exact_heads = set()
    for done, link in enumerate(np.flatnonzero(shared).tolist()):
        if done % _ENTRIES_A_STEP == 0:
            yield 1
        head = links.head[link]
        keep[link] = spelling(links.entry[link]).lower() == corpus.spelling(head).lower()
        if keep[link]:
            exact_heads.add(head)
    yield 1
    keep |= ~marks_at(np.array(list(exact_heads), np.int32), corpus.size)[links.head]
    yield 1
    # Names and abbreviations have plurals, but no tenses: *Edith* is not more *Ed*.
    is_word = corpus.kind[links.head] == ord(Kind.WORD)
    result: Array = keep & (direct | is_word | (links.form == form_of("s")))
    return result


def _own_heads(
    entries: Entries, owners: Array, in_english: Array, english: English
) -> Iterator[Head]:
    corpus = english.corpus
    for entry in map(int, owners):
        spelling = entries.spellings.one(entry)
        key = fold(spelling)
        # The reader joins an entry's several clues with semicolons.
        texts = [(Role.CLUE, t) for t in entries.meanings.one(entry).split("; ") if t.strip()]
        if not in_english[entry]:
            yield Head(key, spelling, texts, entry, Kind.WORD, is_english=False)
        elif known := english.heads(key):
            rank, form, often = (int(c[known[0]]) for c in (corpus.rank, corpus.form, corpus.often))
            yield Head(key, spelling, texts, rank, Kind(chr(corpus.kind[known[0]])), form, often)
        else:
            form = forms_in(words_of(spelling), english)
            yield Head(key, spelling, texts, UNRANKED // 6 + entry, kind_of(key, spelling), form)
