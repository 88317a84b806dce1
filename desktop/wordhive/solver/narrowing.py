"""Applies every condition that the index can answer."""

from itertools import accumulate

from wordhive.solver.conditions import Conditions
from wordhive.solver.counting import holding, laid_from
from wordhive.solver.placing import Placer
from wordhive.solver.query import Mode, Query
from wordhive.solver.wordle import left_by
from wordhive.words.bits import union, without
from wordhive.words.dictionary import Dictionary
from wordhive.words.group import Group
from wordhive.words.index import Found
from wordhive.words.job import Job


def eligible(dictionary: Dictionary, query: Query) -> Found:
    """The entries that pass the conditions on kind and score, whatever their letters."""
    listed = dictionary.playable if query.mode is Mode.WORDLE else dictionary.listed
    if query.names and query.phrases and query.min_score is None:
        return listed
    found = {}
    for length, bits in listed.items():
        group = dictionary.index.groups[length]
        if query.min_score is not None:
            bits &= dictionary.scores.at_least(group, query.min_score)
        unwanted = 0 if query.names else group.flags.names
        unwanted |= 0 if query.phrases else group.flags.phrases
        found[length] = without(bits, unwanted)
    return found


def narrow(dictionary: Dictionary, among: Found, conditions: Conditions, job: Job) -> Found:
    query, template, _, _, anagram, rack, containing, length = conditions[:8]
    is_one_word = query.mode is Mode.HANGMAN and len(template.words) == 1
    placer = Placer(template, dictionary, job)
    barred = _barred_letters(conditions, dictionary.index.alphabet)
    # A letter that no wildcard may stand for occurs only as often as the template spells it.
    absent = "".join(letter for letter in barred if letter not in template.spelled)
    caps = {letter: template.spelled.count(letter) for letter in barred if letter not in absent}
    found = {}
    for size, bits in placer.anchored(among, conditions.lengths).items():
        group = dictionary.index.groups[size]
        if anagram:
            bits = holding(group, bits, anagram.letters)
        if containing:
            bits = holding(group, bits, containing.letters)
        if rack and bits:
            bits = laid_from(group, bits, rack, dictionary.index.alphabet)
        if length.enumeration:
            bits = _broken_as(group, bits, length.enumeration)
        if is_one_word:
            bits = without(bits, union(group.breaks))
        for turn in conditions.turns:
            bits = left_by(group, bits, turn)
        if bits and absent:
            bits = group.lacking(bits, absent)
        for letter, cap in caps.items():
            bits = without(bits, group.more_than[letter][cap])
        if bits and (bits := placer.fitting(group, bits)):
            found[size] = bits
    return found


def _barred_letters(conditions: Conditions, alphabet: str) -> str:
    barred = conditions.letters
    if conditions.only:
        barred = "".join(letter for letter in alphabet if letter not in conditions.letters)
    return barred + conditions.template.spelled * conditions.query.hangman


def _broken_as(group: Group, bits: int, enumeration: tuple[int, ...]) -> int:
    starts = set(accumulate(enumeration[:-1]))
    for start in starts:
        bits &= group.breaks[start]
    return without(bits, union(b for start, b in enumerate(group.breaks) if start not in starts))
