"""Finds words by what they mean."""

from math import log
from wordhive.solver.meaning_clue import read_clue
from wordhive.solver.meaning_evidence import english_scores
from wordhive.solver.meaning_index import prepared
from wordhive.solver.meaning_weights import W
from wordhive.words.bits import from_positions, union
from wordhive.words.dictionary import Dictionary
from wordhive.words.index import Found
from wordhive.words.job import Job


def best_fitting(
    dictionary: Dictionary, text: str, found: Found, job: Job
) -> tuple[list[int], Found]:
    english, links, own = prepared(dictionary.base, job)
    clue = read_clue(text, english, own)
    groups = dictionary.index.groups
    members = {
        n: bits.to_bytes(len(groups[n].ids) // 8 + 1, "little") for n, bits in found.items() if bits
    }
    wanted = union(1 << n % 32 for n in members)
    fits = {}
    places = {n: [] for n in members}
    for head, score in english_scores(english, clue, links.lengths, wanted, job).items():
        link = links.first[head]
        while link:
            n, at = links.length[link], links.position[link]
            if n in members and members[n][at >> 3] >> (at & 7) & 1:
                entry = groups[n].ids[at]
                fit = (
                    score
                    * clue.agreement[links.form[link]]
                    * (W.echo if clue.echoes(english.keys[head]) else 1)
                )
                fit *= (entry + W.power * 2000) ** -W.common
                if fit > fits.get(entry, 0):
                    fits[entry] = fit
                    places[n].append(at)
            link = links.next[link]
    return sorted(fits, key=fits.get, reverse=True), {
        n: from_positions(p, len(groups[n].ids)) for n, p in places.items() if p
    }
