"""Small builders shared by the tests."""

from wordhive.words.dictionary import Dictionary, Traits
from wordhive.words.index import Index
from wordhive.words.word_list import WordList


def dictionary_of(*words, scores=None, meanings=None, distinct="", vowels="", **options):
    """A user's list with exactly these entries, ranked as given."""
    listed = WordList(words, scores or [0] * len(words), scores is not None, meanings or {})
    traits = options.pop("traits", Traits(distinct, vowels))
    return Dictionary(Index.build(listed, traits.distinct), traits=traits, **options)
