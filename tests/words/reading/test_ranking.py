"""Merging, skipping and order."""

import random

import pytest

from wordhive.words.bundled import commonness
from wordhive.words.letters import alphabetical


def test_unscored_words_go_by_english_frequency_then_alphabet(read, cached_english_ranks):
    words, _ = read("zzyx\ncat\nqé x\nthe\nqea\nQex")
    assert list(words.spellings) == ["the", "cat", "qea", "qé x", "Qex", "zzyx"]
    assert list(words.scores) == [100, commonness(cached_english_ranks()["cat"]), 0, 0, 0, 0]
    assert not words.scored


def test_ties_go_the_same_way(spellings):
    assert spellings("zzb;5\nzza;5\ncat;5\nthe;5\nzzz;9") == ["zzz", "the", "cat", "zza", "zzb"]


def test_ranks_become_falling_scores(read):
    words, _ = read("1 hen\n2 cat\n3 Hen\n4 the")
    assert (list(words.spellings), list(words.scores)) == (["hen", "cat", "the"], [4, 3, 1])


def test_ranks_in_another_order_are_still_ranks(spellings):
    ranks = [4, 11, 1, 7, 2, 9, 12, 3, 6, 10, 5, 8]
    content = "\n".join(f"w{rank} {rank}" for rank in ranks)
    assert spellings(content) == [f"w{rank}" for rank in range(1, 13)]


def test_row_numbers_from_anywhere_give_way_to_counts(spellings):
    rows = [f"{101 + place}\tw{place}\t{place * 5 % 12}" for place in range(12)]
    assert spellings("\n".join(rows))[:3] == ["w7", "w2", "w9"]
    assert spellings("\n".join(row.rpartition("\t")[0] for row in rows))[:2] == ["w0", "w1"]


def test_rising_counts_are_not_ranks(spellings):
    assert spellings("1 zza\n1 zzb\n2 zzc\n5 zzd") == ["zzd", "zzc", "zza", "zzb"]


def test_case_variants_merge_with_the_best_score_and_every_meaning(read):
    words, report = read("Cat;60;Musical\ncat;50;Pet\nPARIS;9\nParis;5\nMaße;3\nMasse;2")
    assert list(words.spellings) == ["cat", "Paris", "Maße", "Masse"]
    assert list(words.scores) == [60, 9, 3, 2]
    assert words.meanings == {"cat": "Musical; Pet"}
    assert report.skipped == {"repeats": 2}


def test_possessives_need_their_stem(read):
    words, report = read("cat\nCat’s\ncats\ncats'\nAlzheimer's")
    assert sorted(words.spellings) == ["Alzheimer's", "cat", "cats"]
    assert report.describe_skips() == "Skipped 2 entries: possessives (2)."


def test_capitals(read):
    words, report = read("STRAßE\nÉTÉ\nКОТ")
    assert sorted(words.spellings) == ["straße", "été", "кот"]
    assert not report.mostly_capitalised
    assert read("Haus\nKatze\ngehen\nschön")[1].mostly_capitalised
    assert not read("Paris\ncat\ndog\nhen\nNATO")[1].mostly_capitalised


def test_skips_are_counted_by_reason(read):
    words, report = read(f"cat\n{'a' * 64}\n{'b' * 65}\n{'c' * 999}\n?!\n\nbe\all\ndog\n# note")
    assert sorted(words.spellings) == ["a" * 64, "cat", "dog"]
    assert report.skipped == {
        "over 64 letters": 2,
        "no letters": 1,
        "unreadable characters": 1,
        "comments": 1,
    }
    assert read("cat")[1].describe_skips() == ""


def test_a_long_list_agrees_with_one_plain_sort(read, cached_english_ranks):
    chance = random.Random(1)
    entries = [
        ("".join(chance.choices("aeéstT", k=7)), chance.choice([50, 50, chance.randrange(9999)]))
        for _ in range(30_000)
    ]
    best = {}
    for word, score in entries:
        best[word.lower()] = max(score, best.get(word.lower(), 0))
    english = cached_english_ranks()

    def order(word):
        key = alphabetical(word)
        return -best[word.lower()], english.get(key.partition("\0")[0], len(english) * 2), key

    words, _ = read("\n".join(f"{word};{score}" for word, score in entries), language="en")
    assert list(words.spellings) == sorted(words.spellings, key=order)
    assert dict(zip(map(str.lower, words.spellings), words.scores, strict=True)) == best
    assert len(words.spellings) == len(best)


@pytest.mark.parametrize(
    ("numbers", "are_ranks"),
    [
        ([rank for rank in range(1, 500) if rank % 5], True),
        ([1, 2, 3, 4, 6, 7, 8, 9, 11], True),
        ([2, 3, 5, 8], True),
        (range(1, 200, 2), True),
        (sorted(random.Random(1).sample(range(1, 900), 450)), True),
        ([1, 2, 3, 5, 8, 13], False),
        ([1, 2, 4, 7, 12, 30, 85, 400], False),
        (range(5, 101, 5), False),
        ([40, 42, 45, 47, 50], False),
        ([1, 1, 2, 2, 3, 5], False),
        ([1.5, 2.5, 4.5, 5.5], False),
    ],
)
def test_ranks_with_gaps_differ_from_sorted_scores(spellings, numbers, are_ranks):
    ranked = spellings("\n".join(f"w{number}x{n},{number}" for n, number in enumerate(numbers)))
    assert ranked[0].startswith(f"w{numbers[0 if are_ranks else -1]}x")
