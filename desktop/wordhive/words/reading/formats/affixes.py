"""A Hunspell .aff file: the prefixes and suffixes that each stem can take."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import lru_cache
from typing import Any

from wordhive.words.job import Job
from wordhive.words.reading.limits import Refused

# The rest concerns suggestions and compounds. Decoded text needs neither SET nor FLAG UTF-8.
_WANTED = re.compile(
    r"(?:[PS]FX|AF|FLAG(?!\s+UTF)|NEEDAFFIX|PSEUDOROOT|CIRCUMFIX|FORBIDDENWORD|ONLYINCOMPOUND"
    r"|FULLSTRIP)\b"
)
_SAMPLE = 5


class Affixes:
    def __init__(self, lines: list[str], job: Job) -> None:
        from spylls.hunspell.readers.aff import read_aff

        wanted = (
            line.strip()
            for chunk in job.chunks(lines, "Reading affixes")
            for line in chunk
            if _WANTED.match(line.lstrip())
        )
        try:
            self._aff, self._context = read_aff(enumerate(wanted))
            self._context.parse_flags("")
        except (ValueError, TypeError, LookupError, OverflowError, re.error) as error:
            raise Refused("its affix (.aff) file is damaged") from error
        self._job = job
        self._suffixes_by_ending: dict[tuple[str, str], list[Any]] = {}

    def parse_flags(self, written: str) -> Collection[str]:
        try:
            flags: Collection[str] = self._context.parse_flags(written)
        except KeyError:  # An alias that the file never defines.
            return ()
        return frozenset(flags)

    @property
    def forbids_any(self) -> bool:
        return self._aff.FORBIDDENWORD is not None

    def forbids(self, flags: Collection[str]) -> bool:
        return self._aff.FORBIDDENWORD in flags

    def forms(self, stem: str, flags: Collection[str]) -> Iterator[str]:
        """Every word that the stem makes with up to one prefix and two suffixes."""
        aff = self._aff
        if self.forbids(flags) or aff.ONLYINCOMPOUND in flags:
            return
        if aff.NEEDAFFIX not in flags:
            yield stem
        prefixes = self._prefixes(flags)
        for form, rules in self._suffixed(stem, flags):
            if not (prefixes or rules[0].flags):  # By far the commonest case.
                yield form
                continue
            needs_prefix = any(aff.CIRCUMFIX in rule.flags for rule in rules)
            if not needs_prefix and aff.NEEDAFFIX not in rules[-1].flags:
                yield form
            if all(rule.crossproduct for rule in rules):
                granted = [prefix for rule in rules for prefix in self._prefixes(rule.flags)]
                for prefix in prefixes + granted:
                    if prefix.crossproduct and (aff.CIRCUMFIX in prefix.flags) == needs_prefix:
                        yield from self._prefixed(form, prefix)
        for prefix in prefixes:
            if aff.NEEDAFFIX not in prefix.flags and aff.CIRCUMFIX not in prefix.flags:
                yield from self._prefixed(stem, prefix)
            for form, rules in self._suffixed(stem, prefix.flags):
                if aff.NEEDAFFIX not in rules[-1].flags or aff.NEEDAFFIX not in prefix.flags:
                    yield from self._prefixed(form, prefix)

    def estimate_forms(self, stem: str, flags: Collection[str]) -> float:
        """About how many `forms` there are, in the time that a few hundred would take."""
        aff = self._aff
        if self.forbids(flags) or aff.ONLYINCOMPOUND in flags:
            return 0

        def with_prefixes(form: str, rules: Sequence[Any]) -> float:
            granted = [*flags, *(flag for rule in rules for flag in rule.flags)]
            crosses = all(rule.crossproduct for rule in rules)
            prefixes = [
                p for p in self._prefixes(sorted(set(granted))) if p.crossproduct or not rules
            ]
            is_word = aff.NEEDAFFIX not in (rules[-1].flags if rules else flags)
            return is_word + crosses * _sampled_sum(
                lambda prefix: len(list(self._prefixed(form, prefix))), prefixes
            )

        def with_suffixes(form: str, more: Collection[str], rules: Sequence[Any]) -> float:
            self._job.step()
            longer = list(self._with_one_suffix(form, sorted(more))) if len(rules) < 2 else []
            return with_prefixes(form, rules) + _sampled_sum(
                lambda made: with_suffixes(made[0], made[1].flags, [*rules, made[1]]), longer
            )

        by_prefixes = {flag for prefix in self._prefixes(flags) for flag in prefix.flags}
        return with_suffixes(stem, {*flags, *by_prefixes}, [])

    def _suffixed(self, stem: str, flags: Collection[str]) -> Iterator[tuple[str, tuple[Any, ...]]]:
        for form, rule in self._with_one_suffix(stem, flags):
            self._job.step()
            yield form, (rule,)
            if rule.flags:
                for longer, second in self._with_one_suffix(form, rule.flags):
                    yield longer, (rule, second)

    def _with_one_suffix(self, word: str, flags: Collection[str]) -> Iterator[tuple[str, Any]]:
        for flag in flags:
            for rule in self._suffixes(flag, word[-3:]):
                if word.endswith(rule.strip) and rule.cond_regexp.search(word):
                    kept = word.removesuffix(rule.strip)
                    if kept or self._aff.FULLSTRIP:
                        yield kept + rule.add, rule

    def _suffixes(self, flag: str, ending: str) -> list[Any]:
        """The few of a flag's hundreds of rules that could fit a word with this ending."""
        if (flag, ending) not in self._suffixes_by_ending:
            self._suffixes_by_ending[flag, ending] = [
                rule
                for rule in self._aff.SFX.get(flag, ())
                if ending.endswith(rule.strip[-3:])
                and _condition_on_ending(rule.condition).search(ending)
                and self._makes_words(rule)
            ]
        return self._suffixes_by_ending[flag, ending]

    def _prefixes(self, flags: Collection[str]) -> list[Any]:
        rules = self._aff.PFX
        return [
            rule
            for flag in flags
            if flag in rules
            for rule in rules[flag]
            if self._makes_words(rule)
        ]

    def _prefixed(self, word: str, rule: Any) -> Iterator[str]:
        if word.startswith(rule.strip) and rule.cond_regexp.search(word):
            kept = word.removeprefix(rule.strip)
            if kept or self._aff.FULLSTRIP:
                yield rule.add + kept

    def _makes_words(self, rule: Any) -> bool:
        return self._aff.ONLYINCOMPOUND not in rule.flags and not self.forbids(rule.flags)


def _sampled_sum(value: Callable[[Any], float], items: Sequence[Any]) -> float:
    sample = items[:: 1 + len(items) // _SAMPLE]
    return sum(map(value, sample)) * len(items) / len(sample) if sample else 0


@lru_cache(maxsize=4096)
def _condition_on_ending(condition: str) -> re.Pattern[str]:
    """What a suffix's condition asks of the last three letters. Unusual ones ask nothing."""
    letters = re.findall(r"\[\^?\w+\]|[\w.]", condition)
    return re.compile("".join(letters[-3:]) + "$" if "".join(letters) == condition else "")
