"""The words that a Hunspell stem makes with its prefixes and suffixes."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from enum import IntEnum
from functools import cache
from typing import TypeVar

from wordhive.words.job import Job
from wordhive.words.reading.formats.affix_file import AffixFile, AffixRule

T = TypeVar("T")
Rules = tuple[AffixRule, ...]

_SAMPLE = 5
_ENDING = 3
# French l'arbre and Portuguese dá-lhe are two words each.
_ELIDED, _CLITIC = re.compile("['’]"), re.compile(r"-\w")


class Depth(IntEnum):
    """How far stems are taken."""

    STEMS = 0
    ONE_AFFIX = 1
    ALL = 2
    """Up to one prefix and two suffixes."""


class Affixes:
    def __init__(self, file: AffixFile, job: Job) -> None:
        self.file = file
        self._job = job
        names = "NEEDAFFIX", "CIRCUMFIX", "FORBIDDENWORD", "ONLYINCOMPOUND"
        self._needs_affix, self._circumfix, self._forbidden, in_compounds = map(
            file.special.get, names
        )
        self._wordless = {self._forbidden, in_compounds}
        self._suffixes = cache(self._suffixes_for)
        self._prefixes = cache(self._prefixes_for)

    @property
    def forbids_any(self) -> bool:
        return self._forbidden is not None

    def forbids(self, flags: Collection[str]) -> bool:
        return self._forbidden in flags

    def forms(self, stem: str, flags: frozenset[str], depth: Depth) -> Iterator[str]:
        if not self._wordless.isdisjoint(flags):
            return
        if self._needs_affix not in flags:
            yield stem
        if depth is Depth.STEMS:
            return
        prefixes, is_deep = self._prefixes(flags), depth is Depth.ALL
        for form, rules in self._suffixed(stem, flags, is_deep):
            if not (prefixes or rules[0].flags):  # By far the commonest case.
                yield form
                continue
            needs_prefix = any(self._circumfix in rule.flags for rule in rules)
            if not needs_prefix and self._needs_affix not in rules[-1].flags:
                yield form
            if is_deep and all(rule.crosses for rule in rules):
                granted = [prefix for rule in rules for prefix in self._prefixes(rule.flags)]
                for prefix in prefixes + granted:
                    if prefix.crosses and (self._circumfix in prefix.flags) == needs_prefix:
                        yield from self._prefixed(form, prefix)
        for prefix in prefixes:
            if self._needs_affix not in prefix.flags and self._circumfix not in prefix.flags:
                yield from self._prefixed(stem, prefix)
            for form, rules in self._suffixed(stem, prefix.flags, True) if is_deep else ():
                if self._needs_affix not in rules[-1].flags & prefix.flags:
                    yield from self._prefixed(form, prefix)

    def estimate_forms(self, stem: str, flags: frozenset[str], depth: Depth) -> float:
        """About how many `forms` there are, in the time that a few hundred would take."""
        if depth is not Depth.ALL or not self._wordless.isdisjoint(flags):
            return sum(1 for _ in self.forms(stem, flags, depth))

        def with_prefixes(form: str, rules: Rules) -> float:
            granted = self._prefixes(flags.union(*(rule.flags for rule in rules)))
            prefixes = [prefix for prefix in granted if prefix.crosses or not rules]
            is_word = self._needs_affix not in (rules[-1].flags if rules else flags)
            return is_word + all(rule.crosses for rule in rules) * _sampled_sum(
                lambda prefix: len(list(self._prefixed(form, prefix))), prefixes
            )

        def with_suffixes(form: str, more: Collection[str], rules: Rules) -> float:
            self._job.step()
            longer = list(self._with_one_suffix(form, sorted(more))) if len(rules) < 2 else []
            return with_prefixes(form, rules) + _sampled_sum(
                lambda made: with_suffixes(made[0], made[1].flags, (*rules, made[1])), longer
            )

        return with_suffixes(stem, flags.union(*(p.flags for p in self._prefixes(flags))), ())

    def _suffixed(
        self, stem: str, flags: Collection[str], is_deep: bool
    ) -> Iterator[tuple[str, Rules]]:
        for form, rule in self._with_one_suffix(stem, flags):
            yield form, (rule,)
            if rule.flags and is_deep:
                self._job.step()
                for longer, second in self._with_one_suffix(form, rule.flags):
                    yield longer, (rule, second)

    def _with_one_suffix(
        self, word: str, flags: Collection[str]
    ) -> Iterator[tuple[str, AffixRule]]:
        ending, may_strip_all = word[-_ENDING:], self.file.may_strip_all
        for flag in flags:
            for rule, test in self._suffixes(flag, ending):
                if word.endswith(rule.strip) and (not test or test.search(word)):
                    kept = word.removesuffix(rule.strip)
                    if kept or may_strip_all:
                        yield kept + rule.add, rule

    def _suffixes_for(
        self, flag: str, ending: str
    ) -> list[tuple[AffixRule, re.Pattern[str] | None]]:
        """The few of a flag's hundreds of rules that could fit a word with this ending, each
        with what it asks of the letters before that."""
        return [
            (rule, _at_end(rule.condition) if len(rule.condition) > _ENDING else None)
            for rule in self.file.suffixes.get(flag, ())
            if ending.endswith(rule.strip[-_ENDING:])
            and _at_end(rule.condition[-_ENDING:]).search(ending)
            and self._wordless.isdisjoint(rule.flags)
            and not _CLITIC.search(rule.add)
        ]

    def _prefixes_for(self, flags: frozenset[str]) -> list[AffixRule]:
        return [
            rule
            for flag in sorted(flags & self.file.prefixes.keys())
            for rule in self.file.prefixes[flag]
            if self._wordless.isdisjoint(rule.flags) and not _ELIDED.search(rule.add)
        ]

    def _prefixed(self, word: str, rule: AffixRule) -> Iterator[str]:
        if word.startswith(rule.strip) and _at_start(rule.condition).match(word):
            kept = word.removeprefix(rule.strip)
            if kept or self.file.may_strip_all:
                yield rule.add + kept


def _sampled_sum(value: Callable[[T], float], items: Sequence[T]) -> float:
    sample = items[:: 1 + len(items) // _SAMPLE]
    return sum(map(value, sample)) * len(items) / len(sample) if sample else 0


@cache
def _at_start(condition: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("".join(condition))


@cache
def _at_end(condition: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("".join(condition) + "$")
