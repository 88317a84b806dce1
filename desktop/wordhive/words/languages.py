"""The table of languages: what each means for matching, for games and for reading a list."""

from typing import NamedTuple

from wordhive.words.errors import WordhiveError
from wordhive.words.letters import Rule

ENGLISH, OTHER = "en", "other"


class Language(NamedTuple):
    name: str
    distinct: str = ""
    """Its letters of their own, and its rules of folding."""
    letters: str = ""
    """All that it adds to its script's plain alphabet. It tells languages apart, with `signs`."""
    signs: str = ""
    """A regular expression for spellings that are typical of it. Empty: it is never detected."""
    script: str = "LATIN"
    vowels: str = ""
    """Empty for the usual ones of its script."""
    has_capital_nouns: bool = False
    clitics: str = ""
    """A regular expression for the pronouns that it writes onto a verb, with no hyphen."""


_MARKS, _CLUSTERS = Rule.MARKS, Rule.CLUSTERS
_GERMAN = r"sch|ß|[äöü]|ung(en)?$|keit|lich|tz|chen$|^ge.*(t|en)$|^(und|der|das|ist|nicht|ich)$"
LANGUAGES = {
    ENGLISH: Language("English"),
    "ar": Language("Arabic", _MARKS, "", "[ةكيى]|^ال", "ARABIC"),
    "bg": Language("Bulgarian", _MARKS, "ъь", "ъ[^еяю]|(та|ите|ът|ят|ше|ха)$", "CYRILLIC"),
    "ca": Language("Catalan", "ç", "àçèéíïòóúü·", "l·l|ny|tx|ció$|[èòà]|ix|ig$|íem$|ssiu$"),
    "cs": Language(
        "Czech", "áčďéěíňóřšťúůýž", "áčďéěíňóřšťúůýž", "[ěřůý]|ní$", vowels="aeiouyáéěíóúůý"
    ),
    "da": Language(
        "Danish", "æøå", "æøåé", "[æøå]|hed|ede$|erne|ens$|else|ets$", vowels="aeiouyæøå"
    ),
    "de": Language("German", "", "äöüßé", _GERMAN, has_capital_nouns=True),
    "de-ue": Language("German, with ü as ue", Rule.UMLAUTS, has_capital_nouns=True),
    "el": Language("Greek", _MARKS, "", ".", "GREEK"),
    "es": Language(
        "Spanish",
        "ñ",
        "áéíóúüñ",
        "ñ|ción|ón$|ía$|dad$|aban?$|miento|[aie]d[oa]s?$|dora?$|ill[oa]|er[oa]$|^(que|los|el|y)$",
        clitics="(?<!il)l[oa]s?|(?<!b)les?|[mts]e|nos|(?<!m)os",
    ),
    "fa": Language("Persian", _MARKS, "", "[پچژگکی]", "ARABIC"),
    "fi": Language(
        "Finnish",
        "äöå",
        "äöåšž",
        "ää|yy|kk|nen$|ss[aä]$|ll[aä]$|uu|ii|yö|st[aä]$",
        vowels="aeiouyäö",
    ),
    "fr": Language(
        "French",
        "",
        "àâçéèêëîïôùûüÿœæ",
        "[èêâîûœ]|é(e|s|es)?$|^é|eau|eux$|aient$|ez$|ais$|eur$|^(et|les|une?|est)$",
    ),
    "he": Language("Hebrew", _MARKS, "", ".", "HEBREW"),
    "hi": Language("Hindi", _CLUSTERS, "", ".", "DEVANAGARI"),
    "hr": Language("Croatian", "čćđšž", "čćđšž", "[ćđ]|nje|lj|ije"),
    "hu": Language("Hungarian", "áéíóöőúüű", "áéíóöőúüű", "[őű]|sz|gy|zs|cs|ás|és"),
    "is": Language("Icelandic", "áðéíóúýþæö", "áðéíóúýþæö", "[ðþ]|inn$|ur$"),
    "it": Language(
        "Italian",
        "",
        "àèéìòù",
        "zion|zz|cch|gli|ggi|[àòù]$|ssi|ss[eo]r?o$|mmo$|[nt][nt]o$|[aei]v[aio](no|mo|te)?$|^(che|di|il)$",
        clitics="l[oaie]|ne|[mtcvs]i|gli",
    ),
    "ja": Language("Japanese", _MARKS, "", ".", "HIRAGANA"),
    "ko": Language("Korean", "", "", ".", "HANGUL"),
    "nl": Language("Dutch", "", "áéèëïíóöü", "ij|aa|oe|ui|sje|tje|heid|lijk|uw|^(het|een|van)$"),
    "no": Language(
        "Norwegian", "æøå", "æøåéòóô", "[æøå]|sjon|het|ene$|øy|kj|ens$", vowels="aeiouyæøå"
    ),
    "pl": Language("Polish", "ąćęłńóśźż", "ąćęłńóśźż", "[ąęłńśźż]|rz|cz|dz", vowels="aeiouyąęó"),
    "pt": Language(
        "Portuguese",
        "",
        "àáâãçéêíóôõúü",
        "[ãõ]|ç[aou]|nh|lh|[áéíê].*(mos|eis)$|[ar]m$|[aeo]i$|eir[oa]|^(não|uma|os)$",
    ),
    "ro": Language("Romanian", "ăâîșț", "ăâîșțşţ", "[ășțşţ]|ului$|lor$"),
    "ru": Language("Russian", _MARKS, "ёъыьэ", "[ыэё]|ь$|ся$|ий$|о$|а$", "CYRILLIC"),
    "sv": Language(
        "Swedish", "åäö", "åäöé", "[åäö]|arna|erna|ning|het|ande$|ade$", vowels="aeiouyåäö"
    ),
    "ta": Language("Tamil", _CLUSTERS, "", ".", "TAMIL"),
    "th": Language("Thai", _CLUSTERS, "", ".", "THAI"),
    "tr": Language(
        "Turkish", f"çğıöşü{Rule.DOTTED_I}", "âçğıîöşûüİ", "[ığşİ]|ç[ie]|l[ae]r|m[ae]k$"
    ),
    "uk": Language("Ukrainian", _MARKS, "ґєіїь", "[ґєії]", "CYRILLIC"),
    "vi": Language("Vietnamese", "ăâđêôơư", "", "[ơưđạ-ỹ]"),
    "zh": Language("Chinese", "", "", ".", "CJK"),
    OTHER: Language("Another language"),
}


def language_code(text: str) -> str:
    """From a code, a locale such as pt_BR, or an English name."""
    wanted = text.strip().lower().replace("_", "-")
    by_name = {language.name.lower(): code for code, language in LANGUAGES.items()}
    for code in (by_name.get(wanted), wanted, wanted.partition("-")[0]):
        if code in LANGUAGES:
            return code
        if code in ("nb", "nn"):
            return "no"
    raise WordhiveError(f"“{text}” is not one of the languages: {', '.join(LANGUAGES)}.")


def by_name() -> dict[str, str]:
    """Each code with its name, in the order of a menu."""
    codes = sorted(
        LANGUAGES, key=lambda code: (code != ENGLISH, code == OTHER, LANGUAGES[code].name)
    )
    return {code: LANGUAGES[code].name for code in codes}
