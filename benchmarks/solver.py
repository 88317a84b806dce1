"""Searches on `unabridged`, once loaded: the exact count and the first 200 ranked words.

Ripgrep has nothing to load, so it is timed as a whole process. start.py has ours as one too.
"""

import re
import subprocess
from collections import Counter
from functools import partial
from pathlib import Path
from random import Random
from statistics import geometric_mean, median

from benchmarks.measure import in_turn, milliseconds, scratch_home
from wordhive.solver.query import Query
from wordhive.solver.search import search
from wordhive.words.bundled import Bundled
from wordhive.words.dictionary import Dictionary

TEMPLATES = [
    ("_hot_", ""),
    ("_a__a_", "eiou"),
    ("s______", ""),
    ("___e___t_", "a"),
    ("_e_", "^gnt"),
    ("th???ugh?", ""),
    ("*apt", ""),
    ("*ing", "e"),
    ("pre*", ""),
    ("un+able", ""),
    ("*q*", "u"),
    ("*zz*", ""),
    ("*a*e*i*o*u*", ""),
    ("+", "^aeinrst"),
]
CONDITIONS: dict[str, list[object]] = {
    "template": ["_a__a_", "s*", "*e", "@#@#*", "1_1*", "[b-f]+[!s]", "??r*ing", "12__21"],
    "excluded": ["eiou", "z", "^aeilnrst"],
    "anagram": ["blsaem__", "retains"],
    "rack": ["worl_", "aeinrst__"],
    "containing": ["qu", "aab"],
    "length": ["7", "7-9", "3,5"],
    "min_score": [20, 40],
    "hangman": [True],
    "names": [False],
    "phrases": [False],
}


def first_screen(dictionary: Dictionary, query: Query) -> int:
    results = search(dictionary, query).results
    results[:200]
    return len(results)


def regex_of(template: str, excluded: str) -> str:
    blank = f"[{excluded[1:]}]" if "^" in excluded else f"[^{excluded}]" if excluded else "."
    return "".join({"_": blank}.get(s, blank + s if s in "?+*" else s) for s in template)


def plain_search(keys: list[str], template: str, excluded: str) -> int:
    """The usual program: a set test and a regex for each word."""
    pattern = re.compile(regex_of(template, excluded))
    barred = set() if "^" in excluded else set(excluded) - set(template)
    return len([key for key in keys if barred.isdisjoint(key) and pattern.fullmatch(key)])


def ripgrep(file: Path, template: str, excluded: str) -> int:
    command = ["rg", "-x", regex_of(template, excluded), str(file)]
    return subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout.count(b"\n")


def compare_templates(dictionary: Dictionary, keys: list[str], file: Path) -> None:
    file.write_text("\n".join(keys), encoding="utf-8")
    print(f"{'template':22}{'words':>7}{'ms':>8}{'vs regex':>10}{'vs rg':>8}")
    ratios = []
    for template, excluded in TEMPLATES:
        ways = (
            partial(first_screen, dictionary, Query(template, excluded)),
            partial(plain_search, keys, template, excluded),
            partial(ripgrep, file, template, excluded),
        )
        (count,) = {way() for way in ways}  # All three must agree.
        timed = [partial(milliseconds, way, n) for way, n in zip(ways, (51, 1, 3), strict=True)]
        ours, plain, rg = in_turn(timed, 5)
        ratios.append((plain / ours, rg / ours))
        print(
            f"{template:12}{excluded:10}{count:7}{ours:8.3f}{plain / ours:9.0f}×{rg / ours:7.1f}×"
        )
    plains, rgs = zip(*ratios, strict=True)
    print(f"geometric mean: {geometric_mean(plains):.0f}× regex, {geometric_mean(rgs):.0f}× rg")
    print(f"closest to rg: {min(rgs):.1f}×")


def compare_letters(dictionary: Dictionary, keys: list[str]) -> None:
    def counter_test(tiles: str, exact: bool) -> int:
        """The length first, then the letters that the tiles lack, and only then their counts."""
        held, blanks, size = Counter(tiles), tiles.count("_"), len(tiles)
        others = str.maketrans("", "", tiles)
        sized = (
            [k for k in keys if len(k) == size] if exact else [k for k in keys if len(k) <= size]
        )
        near = [key for key in sized if len(key.translate(others)) <= blanks]
        return sum((Counter(key) - held).total() <= blanks for key in near)

    for query in (Query(anagram="blsaem__"), Query(rack="aeinrst_")):
        ways = (
            partial(first_screen, dictionary, query),
            partial(counter_test, query.anagram or query.rack, bool(query.anagram)),
        )
        (count,) = {way() for way in ways}
        ours, plain = milliseconds(ways[0]), milliseconds(ways[1], 5)
        name = f"anagram {query.anagram}" if query.anagram else f"rack {query.rack}"
        print(f"{name}: {count} words, {ours:.2f} ms, {plain / ours:.0f}× a test of each word")


def time_combinations(dictionary: Dictionary) -> None:
    random = Random(1)
    times: list[tuple[float, Query]] = []
    while len(times) < 500:
        names = random.sample(list(CONDITIONS), random.randint(1, 4))
        query = Query._make(
            {**Query()._asdict(), **{n: random.choice(CONDITIONS[n]) for n in names}}.values()
        )
        if not query.is_blank:
            times.append((milliseconds(partial(first_screen, dictionary, query), 3), query))
    middle, (worst, query) = median(ms for ms, _ in times), max(times, key=lambda pair: pair[0])
    late = sum(ms > 16 for ms, _ in times)
    print(f"500 random combinations: median {middle:.2f} ms, {late} over a 16 ms frame")
    print(f"slowest, {worst:.0f} ms: {query}")


def main() -> None:
    with scratch_home() as data:
        dictionary = data.opener.open([Bundled.UNABRIDGED])
        dictionary.index.unpack()
        keys = list(map(dictionary.fold, search(dictionary, Query("*")).results))
        compare_templates(dictionary, keys, data.folder / "keys.txt")
        compare_letters(dictionary, keys)
        time_combinations(dictionary)


if __name__ == "__main__":
    main()
