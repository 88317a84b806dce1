"""Builds the bundled lists from Debian's `scowl` and `wordnet-base` and the project's own files.

Run `uv run python -m dictionaries.build`. The same inputs give the same bytes.
"""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from dictionaries import sources
from dictionaries.crossword import crossword_scores
from dictionaries.glossary_files import tidy_glossary
from dictionaries.sense_order import sense_orders
from wordhive.words.bundled import data_lines, key_set
from wordhive.words.inflection import regular_bases
from wordhive.words.letters import alphabetical, fold, is_name
from wordhive.words.meanings.glossary import all_articles

HERE = Path(__file__).parent
AMERICAN = ("english", "american", "variant_1")
OTHER_SPELLINGS = ("variant_2", "variant_3", "british", "british_z", "canadian", "australian")
# What a SCOWL level is worth, in Leipzig occurrences. It orders the words that the news lacks.
LEVEL_WEIGHT = {10: 20, 20: 6, 35: 2, 40: 1.5, 50: 0.8, 55: 0.5, 60: 0.3, 70: 0.1, 80: 0.02, 95: 0}
CURATED_LEVEL = 50
# The same for the glossary's names and phrases, by how often crosswords have them.
OFTEN_WEIGHT = (0.9, 1.8, 5, 15)


def curated(*names: str) -> set[str]:
    return {word for name in names for word in data_lines(f"dictionaries/curation/{name}.txt")}


class Builder:
    def __init__(self) -> None:
        self.counts = sources.word_counts()
        self.mentions = sources.mentions()
        self.headwords = frozenset().union(*map(sources.headwords, sources.PARTS_OF_SPEECH))
        self.irregular = set(sources.irregular_forms())
        self.not_words = key_set("curation/not-words")
        self.american = self._words(sources.scowl_levels(AMERICAN, ["words"]))
        self.others = self._words(sources.scowl_levels(OTHER_SPELLINGS, ["words"]))
        self.bee_additions = curated("bee-levels-55-70", "bee-level-80", "everyday")
        self.additions = self.bee_additions | curated("exam-words", "small-add")
        self.levels = {word: max(level, 70) for word, level in self.others.items()} | self.american
        for word in self.additions:
            self.levels[word] = min(self.levels.get(word, CURATED_LEVEL), CURATED_LEVEL)

    def _words(self, levels: Mapping[str, int]) -> dict[str, int]:
        return {
            word: level
            for word, level in levels.items()
            if word.isalpha() and word.islower() and fold(word) not in self.not_words
        }

    def weight(self, word: str) -> float:
        """Roughly how often a million sentences of news would hold the word."""
        level = self.levels.get(word, 95)
        count = self.counts.get(fold(word), 0) if level <= 60 else 0
        return count + LEVEL_WEIGHT[level] + 0.01 * (word in self.headwords)

    def up_to(self, level: int) -> set[str]:
        return {word for word, found_at in self.american.items() if found_at <= level}

    def small(self) -> set[str]:
        irregular = {form for form, _ in self.irregular}
        stems = self.up_to(60)

        def is_base(word: str) -> bool:
            inflected = word in irregular or not stems.isdisjoint(regular_bases(word))
            return word in self.headwords or not inflected

        def is_common(word: str, level: int) -> bool:
            return (
                level <= 20
                or (level <= 40 and self.counts.get(word, 0) >= 15)
                or (level == 35 and len(word) <= 4 and word in self.headwords)
            )

        kept = {w for w, level in self.american.items() if is_common(w, level) and is_base(w)}
        return (kept | curated("small-add", "exam-words")) - curated("small-drop")

    def large(self) -> set[str]:
        variants = self._words(sources.scowl_levels(["variant_2"], ["words"]))
        common_variants = {word for word, level in variants.items() if level <= 50}
        return self.up_to(70) | common_variants | self.additions

    def extended(self) -> set[str]:
        others = {word for word, level in self.others.items() if level <= 80}
        return self.up_to(80) | others | self.additions

    def bee(self) -> set[str]:
        # No daily board has an S, but a player's own letters may.
        plurals = {word + ending for word in self.bee_additions for ending in ("s", "es")}
        words = self.up_to(50) | self.bee_additions | (plurals & self.up_to(70))
        dropped = key_set("curation/offensive") | key_set("curation/bee-drop")
        return {
            word
            for word in words
            if len(word) >= 4 and len(set(fold(word))) <= 7 and fold(word) not in dropped
        }

    def pangrams(self) -> set[str]:
        familiar = (self.bee() & self.up_to(50)) - curated("sensitive")
        return {word for word in familiar if len(set(fold(word))) == 7 and "s" not in word}

    def unabridged(self) -> dict[str, float]:
        kinds = ["words", "upper", "proper-names", "contractions", "abbreviations"]
        levels = sources.scowl_levels(AMERICAN + OTHER_SPELLINGS, kinds)
        weights = {word: self.weight(word) for word in self.levels}
        for entry in (levels.keys() | sources.wordnet_entries()) - weights.keys():
            if re.fullmatch(r"[^\W\d_]+(?:[ '-][^\W\d_]+)*", entry) and not entry.endswith("'s"):
                weights[entry] = self._uncounted_weight(entry, levels.get(entry, 80))
        for entry in curated("crossword-familiar"):
            if not entry.endswith("'s"):
                weights.setdefault(entry, OFTEN_WEIGHT[0] / 2)
        written = {article.spelling for article in all_articles()}
        for article in all_articles():
            floor = OFTEN_WEIGHT[article.often] if article.clues else 0
            weights[article.spelling] = max(weights.get(article.spelling, 0), floor)
        # One entry for spellings that differ only in case, or that only level 95 runs together.
        phrases = {fold(entry) for entry in weights if not entry.isalpha()}
        best: dict[str, str] = {}

        def preference(entry: str) -> tuple[bool, bool, bool, float, str]:
            level = self.levels.get(entry, 95)
            return level > 50, entry not in written, level > 70, -weights[entry], entry

        for entry in sorted(weights, key=preference):
            is_run_together = entry.isalpha() and levels.get(entry) == 95 and fold(entry) in phrases
            if entry in written or not is_run_together:
                best.setdefault(entry.lower(), entry)
        return {entry: max(weights[entry], weights.get(low, 0)) for low, entry in best.items()}

    def _uncounted_weight(self, entry: str, level: int) -> float:
        """Leipzig counts no names or phrases, so definitions stand in for the news."""
        words = re.split("[ -]", entry)
        if len(words) > 1:
            rarest = min(self.weight(word.lower()) for word in words)
            return float(self.mentions[entry] + rarest**0.25 / 10 / len(words))
        if is_name(entry) and not entry.isupper():
            return 2 * self.mentions[entry] + LEVEL_WEIGHT[level] / 2
        return LEVEL_WEIGHT[max(level, 50)] / 2

    def inflections(self) -> list[str]:
        """The forms that suffix rules cannot trace."""
        known = self.extended()
        return [
            f"{form}\t{base}"
            for form, base in sorted(self.irregular)
            if form in known and base in known and base not in regular_bases(form)
        ]


def write(name: str, lines: Iterable[str]) -> None:
    text = "".join(f"{line}\n" for line in lines)
    (HERE / name).write_text(text, encoding="utf-8", newline="\n")
    print(name, text.count("\n"))


def ranked(weights: Mapping[str, float]) -> list[str]:
    return sorted(weights, key=lambda entry: (-weights[entry], alphabetical(entry)))


def main() -> None:
    tidy_glossary()
    builder = Builder()
    for make in (builder.small, builder.large, builder.extended, builder.bee, builder.pangrams):
        write(f"{make.__name__}.txt", ranked({word: builder.weight(word) for word in make()}))
    write("unabridged.txt", unabridged := ranked(builder.unabridged()))
    familiar = builder.up_to(50) | builder.additions
    scores = crossword_scores(
        unabridged, builder.small(), familiar, builder.up_to(60), curated("crossword-familiar")
    )
    write("crossword.txt", (f"{entry};{score}" for entry, score in scores))
    write("inflections.tsv", ["form\tbase", *builder.inflections()])
    write("sense-order.tsv", ["word\tsenses", *sense_orders(set(map(fold, builder.extended())))])


if __name__ == "__main__":
    main()
