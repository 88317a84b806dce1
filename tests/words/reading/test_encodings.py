import pytest

ENGLISH = "cat café naïve dog"
RUSSIAN = "кот дом молоко собака хорошо человек работа"
POLISH = "żółw łąka książka część źródło kot"


@pytest.mark.parametrize(
    ("codec", "words"),
    [
        *[(codec, ENGLISH) for codec in ("utf-8", "utf-16", "utf-32", "utf-16-le", "utf-16-be")],
        *[(codec, RUSSIAN) for codec in ("utf-16-le", "utf-16-be", "cp1251", "koi8-r", "cp866")],
        ("utf-16-le", "cat"),
        ("utf-16-be", "一个 上海 你好 中国"),
        ("cp1252", "naïve"),
        ("cp1252", "à été où"),
        ("cp1252", "cœur élève o’clock"),
        ("cp1252", "Straße Größe Übung müde"),
        ("cp1252", "niño año acción pingüino"),
        ("cp1252", "ação pão você"),
        ("cp1252", "blåbær smørrebrød"),
        ("mac-roman", "café naïve élève garçon"),
        ("cp850", "Straße Größe Übung müde"),
        ("cp1250", POLISH),
        ("iso8859-2", POLISH),
        ("cp1250", "člověk řeka dům příliš žena"),
        ("cp1254", "ağaç ışık şeker göz üzüm"),
        ("cp1251", "їжак м'яч ґанок місто країна"),
        ("cp1253", "γάτα σκύλος σπίτι νερό άνθρωπος θάλασσα"),
        ("cp1255", "שלום בית ילד מים ספר אהבה"),
        ("cp1256", "كتاب بيت ماء مدرسة سلام قلم"),
        ("cp932", "ねこ いぬ さかな 学校 先生 ありがとう こんにちは"),
    ],
)
def test_detected(spellings, codec, words):
    assert sorted(spellings(words.replace(" ", "\n").encode(codec))) == sorted(words.split())


def test_the_only_accent_is_on_the_last_line(read):
    words, report = read(b"cat\n" * 80_000 + b"caf\xe9")
    assert (sorted(words.spellings), report.encoding) == (["café", "cat"], "cp1252")


def test_a_damaged_line_does_not_change_the_encoding(read):
    words, report = read("élève\nété\n".encode() + b"caf\xc3")
    assert sorted(words.spellings) == ["élève", "été"]
    assert report.skipped == {"unreadable characters": 1}


def test_aspell_declares_its_encoding(spellings):
    assert spellings("personal_ws-1.1 cs 1 iso8859-2\nčas".encode("iso8859-2")) == ["čas"]


def test_the_encoding_can_be_chosen(spellings, refusal):
    assert spellings("čas".encode("cp1250"), encoding="cp1250") == ["čas"]
    assert "rot13 is not a known encoding" in refusal("cat", encoding="rot13")


def test_accents_are_composed_and_ligatures_spelled_out(spellings):
    assert sorted(spellings("cafe\u0301\ncafé\nﬁne\nfine\ncœur")) == ["café", "cœur", "fine"]
