import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import matches
from wordhive import open_dictionary
from wordhive.cli import main
from wordhive.games.bee.board import read_letters, solve
from wordhive.games.word_tree.graph import Graph
from wordhive.words import clusters
from wordhive.words.dictionary import Traits
from wordhive.words.languages import LANGUAGES
from wordhive.words.letters import fold, squares_of, upper, written
from wordhive.words.meanings.senses import first_sense
from wordhive.words.reading import read_word_list


@pytest.fixture
def listing(tmp_path):
    def write(words, name="list.txt"):
        (path := tmp_path / name).write_text("\n".join(words.split()), encoding="utf-8")
        return path

    return write


@pytest.mark.parametrize(
    ("words", "language"),
    [
        ("the cat piñata jalapeño café dog house", "en"),
        ("año niño montaña casa perro", "es"),
        ("Haus Hund Mädchen schön Straße", "de"),
        ("élève château été heureux chat", "fr"),
        ("não coração trabalho casa", "pt"),
        ("ragazzo città stazione famiglia", "it"),
        ("кошка собака дом рыба", "ru"),
        ("кішка їжак дім", "uk"),
        ("かわ ねこ 犬 カメラ", "ja"),
        ("zhotz qwrt", ""),
    ],
)
def test_detection(listing, words, language):
    assert read_word_list(listing(words))[0].language == language


def test_a_spelling_dictionarys_name_says_it(listing):
    assert read_word_list(listing("2 hat/A man", "de_DE_frami.dic"))[0].language == "de"


@pytest.mark.parametrize(
    ("language", "typed", "word", "squares"),
    [
        ("el", "ΝΕΡΟ", "νερό", "Ν Ε Ρ Ο"),
        ("tr", "İLİK", "ilik", "İ L İ K"),
        ("tr", "ILIK", "ılık", "I L I K"),
        ("he", "שָׁלוֹמ", "שלום", "ש ל ו מ"),
        ("ar", "احمد", "أَحْمَد", "ا ح م د"),
        ("ru", "ЕЖ", "ёж", "Е Ж"),
        ("de-ue", "MUEDE", "müde", "M U E D E"),
        ("hi", "पा_", "पानी", "पा नी"),
        ("hi", "_", "स्त्री", "स्त्री"),
        ("ta", "_ர_", "மரம்", "ம ர ம்"),
        ("th", "น้ำ", "น้ำ", "น้ํ า"),
        ("th", "_น", "ดิน", "ดิ น"),
    ],
)
def test_matching_and_tiles(listing, language, typed, word, squares):
    others = "kir kır" if language == "tr" else "x1x1"
    assert list(open_dictionary(listing(f"{word} {others}"), language=language).match(typed)) == [
        word
    ]
    assert [upper(letter) for letter in fold(word, LANGUAGES[language].distinct)] == squares.split()


@given(st.text(st.characters(min_codepoint=0x900, max_codepoint=0xE7F) | st.sampled_from("कत्रिंa")))
def test_packing_loses_nothing_and_folding_twice_changes_nothing(text):
    text = text.replace("\u0e4d\u0e32", "\u0e33")
    assert clusters.unpack(clusters.pack(text)) == text
    key = fold(text, "+")
    assert fold(written(key), "+") == key


def test_saved_keys_keep_their_meaning():
    assert [f"{ord(c):X}" for c in fold("पानीம்ดิ", "+")] == ["41720", "41590", "B5839", "B626B"]
    assert squares_of("किताब") == ["कि", "ता", "ब"]


def test_games_follow_the_language(listing, opener):
    spanish = opener.open([listing("año montaña mañana montar norma ñoño")])
    assert "montaña" in solve(read_letters("ñamontr", spanish.distinct), spanish).words
    german = opener.open([listing("Haus Hund schön Mädchen Straße")])
    assert "Haus" in german.words(german.playable).values()
    swedish = opener.open([listing("slut påse träd höna")])
    assert "slut" in swedish.words(swedish.playable)
    hindi = opener.open([listing("कमला कला ला")])
    assert [step.word for step in Graph("कमला", hindi).easiest_chain(hindi.fold("कमला"))] == [
        "कला",
        "ला",
    ]


def test_a_foreign_list_keeps_its_order_and_shows_no_english_meanings(listing, opener):
    ranked = opener.open([listing("się the jest więc może of")])
    assert (matches(ranked, "*")[:3], ranked.is_ranked, ranked.is_foreign) == (
        ["się", "the", "jest"],
        True,
        True,
    )
    assert not opener.open([listing("jest może of się the więc")]).is_ranked


def test_an_added_list_remembers_its_language_and_an_old_one_has_none(listing, data, capsys):
    assert main(["dictionaries", "add", str(listing("ano año")), "--language", "Spanish"]) == 0
    assert "in Spanish" in capsys.readouterr().err
    assert matches(data.opener.open(["list"]), "ano") == ["ano"]
    data.opener.set_traits(data.added_lists.find("list").id, Traits())
    assert matches(data.opener.open(["list"]), "ano") == ["ano", "año"]
    assert main(["match", "a", "--language", "Elvish"]) == 2
    assert "not one of the languages" in capsys.readouterr().err


def test_commands_print_letters_as_they_are_written(listing, capsys):
    path = listing("bilgi ılık ışık çiçek belirli")
    main(["bee", "İBLGERK", "-d", str(path), "--json"])
    board = json.loads(capsys.readouterr().out)
    assert (board["letters"], board["words"]) == ("iblgerk", ["belirli", "bilgi"])
    main(["hangman", "पा_", "-d", str(listing("पानी घर"))])
    assert capsys.readouterr().out == "नी\t100%\n"


def test_turkish_in_a_stack_leaves_english_alone(listing, opener):
    stack = opener.open(["small", listing("köpek ılık ışık çiçek kız")])
    assert (matches(stack, "WITH"), upper(stack.fold("with"))) == (["with"], "WITH")
    assert matches(stack, "kız") == ["kız"]
    assert (first_sense("köpek", stack), bool(first_sense("dog", stack))) == ("", True)


def test_entries_without_a_score_are_counted(listing):
    words, report = read_word_list(listing("CAT;50 DOG;40 EEL;abc FOX;30 GNU;20"))
    assert (words.spellings[-1], report.note[-14:]) == ("eel", "last: 1 entry.")
