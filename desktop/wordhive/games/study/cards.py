"""The player's cards: adding words, and what is due."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from wordhive.games import daily
from wordhive.games.player import Player
from wordhive.games.rules import Move
from wordhive.games.setting import Setting
from wordhive.games.study.card import RULES, Action, Note, Record
from wordhive.words.dictionary import Dictionary
from wordhive.words.errors import WordhiveError
from wordhive.words.job import Job
from wordhive.words.letters import fold
from wordhive.words.meanings.exam import exam_senses
from wordhive.words.meanings.masking import masked, masked_meaning

EXAM_WORDS = "exam"
DECK = Setting("study deck", EXAM_WORDS)
NEW_A_DAY = Setting("study new words a day", 5)
_MOST_A_DAY = 100
_LONGEST_HINT = 400


class Agenda(NamedTuple):
    due: list[Record]
    """The longest overdue first."""
    new: list[Note]
    """What is left of today's share of the deck."""
    studied: list[Record]
    """All that have not been dropped, due or not."""
    trouble: str = ""

    @property
    def learnt(self) -> int:
        return sum(record.is_learnt for record in self.studied)

    @property
    def line(self) -> str:
        parts = (len(self.due), "due"), (len(self.new), "new")
        return ", ".join(f"{n:,} {what}" for n, what in parts if n) or "Nothing due"


def note_for(word: str, dictionary: Dictionary | None = None, hint: str = "") -> Note:
    """A list's own meaning comes before the exam sense. `hint` is for when there is neither."""
    distinct = dictionary.distinct if dictionary else ""
    is_own = dictionary and (dictionary.is_foreign or dictionary.own_meanings(word))
    if not is_own and (exam := exam_senses().get(word.lower())):
        return Note(word.lower(), exam.hint, exam.sentence)
    return Note(word, (masked_meaning(word, dictionary) or hint)[:_LONGEST_HINT], "", distinct)


def key_of(word: str, dictionary: Dictionary | None) -> str:
    return dictionary.fold(word) if dictionary else fold(word)


class Cards:
    def __init__(self, player: Player) -> None:
        self._player = player
        self._saves = player.saves("study", RULES)

    def has(self, key: str) -> bool:
        card = self._saves.load(key)
        return bool(card and card.due)

    def play(self, note: Note, action: Action) -> None:
        """A word that already has a card keeps that one's hint."""
        if not note.is_sound:
            raise WordhiveError(f"There is no meaning on file to study “{note.word}” by.")
        card, move = self._saves.begin(note, daily.today()), Move(action, daily.today().isoformat())
        if card.after(move) != card:
            self._saves.play(card, move)

    def agenda(self, job: Job) -> Agenda:
        today, settings = daily.today().isoformat(), self._player.settings
        records = {record.note.id: record for record in self._saves.records(job)}
        # Before there were cards, Word Match itself kept the words that were given up.
        for note in self._missed_in_word_match(job):
            records.setdefault(note.id, Record(note, today))
        studied = sorted((r for r in records.values() if r.due), key=lambda record: record.due)
        begun = sum(bool(r.note.deck) and r.first_answered == today for r in records.values())
        unseen = (note for note in self._deck(settings.get(DECK), job) if note.id not in records)
        due = [record for record in studied if record.due <= today]
        try:
            return Agenda(
                due,
                list(islice(unseen, max(0, min(settings.get(NEW_A_DAY), _MOST_A_DAY) - begun))),
                studied,
            )
        except WordhiveError as error:
            return Agenda(due, [], studied, str(error))

    def _missed_in_word_match(self, job: Job) -> Iterator[Note]:
        from wordhive.games.word_match.controller import CONTROLLER

        for record in self._player.saves("word match", CONTROLLER.rules).records(job):
            for word, hint in record.missed.items():
                exam = exam_senses().get(word)
                yield Note(word, *(exam[1:] if exam else (hint, "")), record.distinct)

    def _deck(self, deck: str, job: Job) -> Iterator[Note]:
        """The exam words come shuffled, alike for everyone; a list comes in its own order."""
        if deck == EXAM_WORDS or not self._player.title_of(deck):
            words = sorted(exam_senses())
            for word in Random(0).sample(words, len(words)):
                yield note_for(word)._replace(deck=EXAM_WORDS)
            return
        dictionary = self._player.opener.open_ids([deck], job)
        index = dictionary.base
        if not index.meanings.size:
            raise WordhiveError(f"{dictionary.title} has no definitions, so it cannot be a deck.")
        for entry in job.watch(range(index.size)):
            word, meaning = index.spellings.one(entry), index.meanings.one(entry)
            if meaning and dictionary.fold(word) not in dictionary.hidden_keys:
                hint = masked(meaning[:_LONGEST_HINT], word)
                yield Note(word, hint, "", dictionary.distinct, deck)


def anki_rows(records: Sequence[Record]) -> list[tuple[str, str, str]]:
    """Front, back and tags."""
    return [
        (" — ".join(filter(None, (note.hint, note.gapped))), note.word, "wordhive")
        for note, *_ in records
    ]
