import gc
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from tests.helpers import dictionary_of, matches
from wordhive.solver.clues.knowledge import Knowledge
from wordhive.solver.clues.preparation import Preparation
from wordhive.solver.clues.text import term_of, words_of
from wordhive.solver.clues.vectors import Vectors, packed
from wordhive.storage.clue_cache import ClueCache
from wordhive.words.dictionary import Dictionary
from wordhive.words.job import UNWATCHED, Cancelled, Job


@pytest.fixture(scope="module")
def knowledge(shared_home):
    return Knowledge(ClueCache(shared_home / "cache" / "clues", None))


def test_my_words_and_hidden_words_reuse_the_preparation(knowledge):
    plain = dictionary_of("cobra", "table", "viper")
    edited = Dictionary(plain.base, my_words=["mamba"], hidden=["viper"])
    assert knowledge.parts(edited, UNWATCHED)[1] is knowledge.parts(plain, UNWATCHED)[1]


def test_a_dead_dictionary_takes_its_preparation_with_it(knowledge):
    dictionary = dictionary_of("cobra")
    vectors = weakref.ref(knowledge.parts(dictionary, UNWATCHED)[1].vectors)
    del dictionary
    gc.collect()
    assert vectors() is None


def test_preparation_resumes_after_each_cancellation(knowledge, small):
    knowledge.english(UNWATCHED)
    dictionary = dictionary_of(*matches(small, "______"))
    fractions = []

    def cancel_at_once(doing, fraction):
        fractions.append(fraction)
        job.cancelled = True

    for _ in range(4):
        job = Job(cancel_at_once)
        with pytest.raises(Cancelled):
            knowledge.parts(dictionary, job)
    assert fractions[1] < fractions[2] < fractions[3] < 1


def test_threads_share_the_work():
    done = []

    def count():
        for number in range(20_000):
            done.append(number)
            yield 0
        return "ready"

    work = Preparation(count)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work.finish, [UNWATCHED] * 4)) == ["ready"] * 4
    assert done == list(range(20_000))


def test_preparation_starts_afresh_after_an_error():
    errors = [OSError("unreadable")]

    def read():
        yield 0
        if errors:
            raise errors.pop()
        return "ready"

    work = Preparation(read)
    with pytest.raises(OSError, match="unreadable"):
        work.finish(UNWATCHED)
    assert work.finish(UNWATCHED) == "ready"


def test_bits_give_what_their_signs_would(knowledge):
    vectors, random = Vectors(knowledge.english(UNWATCHED)[0].corpus), np.random.default_rng(1)
    floats, rows = random.normal(size=(20_000, 384)), np.arange(20_000) * 3
    floats /= np.linalg.norm(floats, axis=1, keepdims=True)
    vectors.put(rows, packed(floats))
    similarity = vectors.similarity(floats[7], rows)
    assert np.corrcoef(similarity, np.sign(floats) @ floats[7])[0, 1] > 0.9999
    assert similarity[7] == pytest.approx(1, abs=0.05)


def test_words_are_folded_like_keys():
    assert words_of("King's warm-blooded, e.g. 3") == ["king", "warm", "blooded", "3"]
    assert words_of("Café’s STRAẞE") == ["cafe", "strasse"]


@pytest.mark.parametrize(
    "forms", ["bake bakes baked baking", "berry berries", "hop hopped", "mouse mice", "box boxes"]
)
def test_a_words_forms_are_one_term(forms):
    assert len(set(map(term_of, forms.split()))) == 1
