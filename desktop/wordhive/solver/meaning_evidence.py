"""Scores heads by what ties them to a clue."""

from collections import defaultdict

from wordhive.solver.meaning_clue import Clue, Term
from wordhive.solver.meaning_index import PLACES, Definitions, English
from wordhive.solver.meaning_text import STOP_WORDS, bases_among, words_of
from wordhive.solver.meaning_weights import W
from wordhive.words import lexicon
from wordhive.words.meanings import glossary


def english_scores(english, clue, lengths, wanted, job):
    head_of, first, size = english.head, english.first_sense, english.size
    by_sense = defaultdict(float)
    by_head = defaultdict(float)
    before = set()
    late = [1 / (1 + W.late * p) for p in range(PLACES)]
    single = len(clue.terms) == 1
    for term in clue.terms:
        job.step()
        syn, named = neighbours(english, term.heads)
        spellings = dict(term.spellings)
        for h, s in syn.items():
            spellings.setdefault(english.keys[h], s * W.similar)
        if W.named_similar:
            for h, s in sorted(named.items(), key=lambda x: -x[1])[:4]:
                spellings.setdefault(english.keys[h], s * W.named_similar)
        strength = {}
        here = set()
        for spelling, match in spellings.items():
            for m in english.mentions.get(spelling, ()):
                sense = m >> 5
                if lengths[head_of[sense]] & wanted:
                    s = match * late[m & 31]
                    here.add(m)
                    if m - 1 in before:
                        s *= 1 + W.adjacent
                    if s > strength.get(sense, 0):
                        strength[sense] = s
        before = here
        best = defaultdict(float)
        for sense, s in strength.items():
            h = head_of[sense]
            s /= (1 + W.wordy * size[sense]) * (1 + W.rank * (sense - first[h])) ** 0.5
            by_sense[sense] += term.weight * s
            o = best[h]
            best[h] = max(o, s) + W.repeat * min(o, s) * max(0, 1 - max(o, s))
        extra = defaultdict(float)
        for h, s in syn.items():
            extra[h] += s * W.synonym * (1 if single else W.syn_multi)
        for h, s in named.items():
            extra[h] += s * W.named
        for h, s in extra.items():
            if lengths[h] & wanted:
                o = best[h]
                best[h] = max(o, s) + W.related * min(o, s)
        for h, s in best.items():
            by_head[h] += term.weight * s
    if clue.whole:
        syn, named = neighbours(english, clue.whole)
        for h, s in syn.items():
            by_head[h] += s * W.synonym * W.whole
        for h, s in named.items():
            by_head[h] += s * W.named * W.whole
    top = defaultdict(float)
    for sense, s in by_sense.items():
        h = head_of[sense]
        if s > top[h]:
            top[h] = s
    return {h: W.anywhere * s + (1 - W.anywhere) * top[h] for h, s in by_head.items()}


def neighbours(english, heads):
    syn, named = defaultdict(float), defaultdict(float)
    for head, likely in heads.items():
        key = english.keys[head]
        texts = ([glossary()[key]] if key in glossary() else []) + lexicon.senses(key)
        for rank, (sense, text) in enumerate(zip(english.senses(head), texts)):
            usual = likely / (1 + W.rank * rank) ** 0.5
            for other in english.synonyms(sense):
                h = english.head[other]
                s = usual / (1 + W.many * (other - english.first_sense[h])) ** 0.5
                o = syn[h]
                syn[h] = max(o, s) + W.repeat * min(o, s)
            words = [w for w in words_of(text) if w not in STOP_WORDS]
            for place, word in enumerate(words):
                s = usual / (1 + W.named_late * place) / (1 + W.wordy * len(words))
                for k in [word] if word in english.heads else bases_among(word, english.heads):
                    h = english.heads[k]
                    if h != head:
                        o = named[h]
                        named[h] = max(o, s) + W.repeat * min(o, s)
    return syn, named
