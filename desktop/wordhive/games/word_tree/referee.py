"""Judges the moves of one Word Tree game, and gives its hints."""

from collections import Counter
from collections.abc import Callable

from wordhive.games.rules import Move, Result, Verdict
from wordhive.games.word_tree.game import Action, Game
from wordhive.games.word_tree.graph import Graph, Step, is_rearranged, without_an_end
from wordhive.games.word_tree.making import familiar_words
from wordhive.games.word_tree.scoring import Scorer
from wordhive.words.bundled import key_set
from wordhive.words.dictionary import Dictionary
from wordhive.words.job import UNWATCHED, Job
from wordhive.words.letters import upper
from wordhive.words.prose import counted, listed, spelled_count


class Referee:
    """Making one walks the whole graph, so that its answers afterwards are immediate."""

    def __init__(
        self,
        start: str,
        dictionary: Dictionary,
        is_hard: Callable[[], bool] = bool,
        job: Job = UNWATCHED,
    ) -> None:
        self._is_hard = is_hard
        self.graph = Graph(start, dictionary, job=job)
        self._familiar = Graph(start, dictionary, familiar_words(dictionary), job)
        self.scorer = Scorer(self.graph, self._familiar)
        for graph in (self.graph, self._familiar):
            graph.chains(graph.root.key)
            graph.easiest_chain(graph.root.key)
            graph.job = UNWATCHED  # The job ends here; the graph lives on.

    def judge(self, game: Game, typed: str) -> Verdict:
        dictionary = self.graph.dictionary
        word, key = game.chain[-1], dictionary.fold(typed)
        if not game.steps_left:
            return Verdict("The chain is complete.")
        if extra := Counter(key) - Counter(word):
            lacking = [f"{'more ' if c in word else ''}{upper(c)}" for c in extra]
            return Verdict(f"{upper(word)} has no {listed(lacking, 'or')}.")
        if len(key) != len(word) - 1:
            return Verdict(
                f"Drop exactly one letter: use {spelled_count(len(word) - 1, 'letter')}."
            )
        if dictionary.playable_entry(key) is None:
            if len(key) == 1 and dictionary.bundled:
                return Verdict("A chain ends only on A, I or O.")
            offensive = key in key_set("curation/offensive")
            if (
                dictionary.index.with_key(key) & dictionary.listed.get(len(key), 0)
                and not offensive
            ):
                return Verdict(f"{upper(key)} is a name or a phrase.", unknown=True)
            return Verdict(f"{upper(key)} is not in {dictionary.title}.", unknown=not offensive)
        if self._is_hard() and not is_rearranged(word, key) and self._rearrangements(word):
            return Verdict("Hard mode: this step can be made by rearranging, so it must be.")
        return Verdict("", Move(Action.WORD, key))

    def result(self, game: Game) -> Result | None:
        if not (game.is_complete and (goals := self.scorer.goals)):
            return None
        score = self.scorer.score(game)
        stars = goals.stars(score)
        headline = (
            "Perfect!" if score >= goals.best else ("Finished", "Par!", "Excellent!")[stars - 1]
        )
        aids = [
            "with help" if game.helped else "unaided",
            *[f"try {game.tries}"] * (game.tries > 1),
        ]
        return Result(
            headline,
            f"{counted(score, 'point')}, par {goals.par}, best possible {goals.best}",
            ", ".join(aids).capitalize(),
            "★" * stars + "☆" * (3 - stars),
            game.puzzle.code,
            can_retry=score < goals.best,
        )

    def outlook(self, game: Game) -> str:
        """What to say when there is nothing more to do from here; otherwise empty."""
        if game.is_complete:
            return f"All the way down, in {spelled_count(len(game.steps), 'step')}!"
        if self.graph.chains(game.chain[-1]):
            return "" if game.steps_left else "One letter is already the end. Try a longer word."
        advice = "Undo, and try another word." if game.steps else "Try another word."
        dead_end = f"There is no way down from {upper(game.chain[-1])}. {advice}"
        return without_an_end(self.graph.dictionary) or dead_end

    def hint(self, game: Game) -> str:
        """The letter to drop; asked again, the word."""
        if not game.hints_here or not (step := self.advised_step(game)):
            return ""
        return (
            f"Drop the {upper(step.dropped)}."
            if game.hints_here == 1
            else f"Try {upper(step.key)}."
        )

    def advised_step(self, game: Game) -> Step | None:
        word = game.chain[-1]
        if self._is_hard() and (rearranged := self._rearrangements(word)):
            return rearranged[0]
        chain = self._familiar.easiest_chain(word) or self.graph.easiest_chain(word)
        return chain[0] if chain else None

    def _rearrangements(self, word: str) -> list[Step]:
        """Only familiar ones that lead down, so that hard mode never makes a puzzle unfair."""
        steps = self._familiar.steps(word)
        return [s for s in steps if is_rearranged(word, s.key) and self._familiar.chains(s.key)]
