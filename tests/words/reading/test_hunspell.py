from string import ascii_lowercase

import pytest

from wordhive.words.reading import source_files


@pytest.mark.parametrize(
    ("affixes", "stems", "expected"),
    [
        (
            "SFX S Y 2\nSFX S y ies [^aeiou]y\nSFX S 0 s [aeiou]y",
            "try/S\nday/S",
            "day days tries try",
        ),
        ("PFX U Y 1\nPFX U 0 un .\nSFX S Y 1\nSFX S 0 s .", "tie/US", "tie ties untie unties"),
        ("PFX U N 1\nPFX U 0 un .\nSFX S Y 1\nSFX S 0 s .", "tie/US", "tie ties untie"),
        ("SFX R Y 1\nSFX R 0 er/S .\nSFX S Y 1\nSFX S 0 s .", "own/R", "own owner owners"),
        ("FLAG long\nSFX Aa Y 1\nSFX Aa 0 s .", "cat/BbAa\ndog/aA", "cat cats dog"),
        ("FLAG num\nSFX 12 Y 1\nSFX 12 0 s .", "cat/3,12\ndog/1,2", "cat cats dog"),
        ("FLAG UTF-8\nSFX Ñ Y 1\nSFX Ñ 0 s .", "cat/Ñ", "cat cats"),
        ("AF 1\nAF S\nSFX S Y 1\nSFX S 0 s .", "cat/1\ndog/7", "cat cats dog"),
        ("NEEDAFFIX X\nSFX S Y 1\nSFX S 0 s .", "scissor/XS", "scissors"),
        ("FORBIDDENWORD !\nSFX S Y 1\nSFX S 0 s .", "sheep/S\nsheeps/!", "sheep"),
        ("ONLYINCOMPOUND c", "1th/c\ncat", "cat"),
        (
            "CIRCUMFIX X\nPFX G Y 1\nPFX G 0 ge/X .\nSFX T Y 1\nSFX T en t/GX en",
            "sagen/T",
            "gesagt sagen",
        ),
        (
            "SFX S Y 1\n# plural\nSFX S 0 s .",
            "\tA notice\ncat/S po:noun\nkm\\/h\t1",
            "cat cats km/h",
        ),
        ("SFX S Y 1\nSFX S 0 s .\nSFX S Y 1\nSFX S 0 ty .", "cat/S", "cat cats catty"),
        ("IGNORE xy\nSFX S Y 1\nSFX S 0 sy t", "caxt/S", "cat cats"),
        ("SFX S Y 2\nSFX S 0 (s .\nSFX S 0 *s [(t]", "cat/S", "cat cat(s cat*s"),
        ("SFX S Y 1\nSFX S 0 - .\nPFX P Y 1\nPFX P H -h H", "Haus/SP", "Haus"),
        ("PFX L Y 1\nPFX L 0 l' .\nSFX C Y 2\nSFX C 0 -lhe .\nSFX C 0 s .", "ami/LC", "ami amis"),
        (
            "LANG it_IT\nSFX D Y 2\nSFX D e mi .\nSFX D e lo .\nSFX A Y 1\nSFX A re to .",
            "dare/DA",
            "dare dato",
        ),
    ],
)
def test_expansion(spellings, affixes, stems, expected):
    assert sorted(spellings(f"2\n{stems}", affixes)) == expected.split()


def test_the_affix_file_names_the_encoding(spellings):
    affixes = "SET ISO8859-2\nSFX A Y 1\nSFX A 0 ů .".encode("iso8859-2")
    assert sorted(spellings("1\nčas/A".encode("iso8859-2"), affixes)) == ["čas", "časů"]


def test_refusals(refusal):
    assert "affix (.aff) file is damaged" in refusal("1\ncat/S", "SFX S Y many")
    assert "choose the .dic file" in refusal("SET UTF-8\nSFX S Y 1\nSFX S 0 s .")


def test_a_vast_expansion_falls_back_to_fewer_forms(read):
    affixes = "\n".join(
        f"{kind} {kind[0]} Y 26\n" + "\n".join(f"{kind} {kind[0]} 0 {a} ." for a in ascii_lowercase)
        for kind in ("PFX", "SFX")
    )
    stems = "\n".join(f"w{number}/PS" for number in range(50_000))
    words, report = read(f"50000\n{stems}", affixes)
    assert (len(words.spellings), "only the base forms" in report.note) == (50_000, True)
    words, report = read(f"15000\n{stems[: stems.index('w15000')]}", affixes)
    assert (len(words.spellings), "one prefix or suffix" in report.note) == (15_000 * 53, True)


def test_source_files(tmp_path):
    assert source_files(tmp_path / "en.dic") == [tmp_path / "en.dic"]
    (tmp_path / "en.aff").touch()
    assert source_files(tmp_path / "en.dic") == [tmp_path / "en.dic", tmp_path / "en.aff"]
