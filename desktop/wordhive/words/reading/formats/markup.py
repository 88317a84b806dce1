"""What web pages, spreadsheets and Markdown leave in and around a list's words."""

import re
from collections import Counter
from collections.abc import Sequence
from html import unescape

from wordhive.words.reading.detecting.sampling import share
from wordhive.words.reading.text import SHEET_ERROR, Text

_TAGS = "a|b|big|br|code|div|em|font|i|img|li|mark|p|ruby|s|small|span|strong|sub|sup|td|u|ul"
_TAG = re.compile(
    rf"<(rt|rp)>.*?</\1>|</?({_TAGS})(?:\s[^<>]{{0,300}})?/?>|\[sound:[^\]]*\]", re.IGNORECASE
)
_ENTITY = re.compile(r"&(?:\w{2,8}|#\w{1,7});")
_ESCAPE = re.compile("_x(00[0-9A-Fa-f]{2})_")
_ITEM = re.compile(r"^ *(?:[-*+•]|(\d{1,6})[.)]) +(?:\[[ xX]\] +)?(?=\S)", re.MULTILINE)
_EMPHASIS = re.compile(
    r"(\*\*?|__|`)(\w[^*`\n]{0,80}?)\1(?!\w)|\[(\w[^\]\n]{0,80})\]\([^)\n]{0,300}\)"
)


def plain_cells(cells: Sequence[str]) -> Sequence[str]:
    joined = "".join(cells)
    return (
        list(map(_plain, cells))
        if any(sign in joined for sign in ("<", "&", "_x00", "#", "[s"))
        else cells
    )


def _plain(cell: str) -> str:
    cell = _ESCAPE.sub(lambda found: max(" ", chr(int(found[1], 16))), cell)
    cell = _TAG.sub(lambda tag: " " * ((tag[2] or "").lower() in ("br", "p", "div", "li")), cell)
    return (
        "" if SHEET_ERROR.fullmatch(cell) else _ENTITY.sub(lambda e: unescape(e[0]), cell).strip()
    )


def only_items(text: Text, skipped: Counter[str]) -> Text:
    """Of a list with bullets or numbers, the items without those. The rest is headings and prose.

    One unbroken run of numbers is left as it is, since they are ranks.
    """
    sample = text.sample()
    items = list(filter(None, map(_ITEM.match, sample)))
    numbers = [int(item[1]) for item in items if item[1]]
    is_ranking = len(numbers) == len(sample) and numbers.count(1) <= 1
    others = [line for line in sample if not _ITEM.match(line)]
    # Where most other lines are single words, they are entries too.
    are_entries = len(others) > 2 and share(lambda line: line.strip().isalpha(), others) > 0.7
    if len(items) < max(3, 0.4 * len(sample)) or is_ranking or are_entries:
        return text
    blocks = []
    for block in text.blocks:
        lines = list(filter(str.strip, block.split("\n")))
        kept = [line[item.end() :] for line in lines if (item := _ITEM.match(line))]
        skipped["headings and prose"] += len(lines) - len(kept)
        blocks += [_EMPHASIS.sub(lambda found: found[2] or found[3], "\n".join(kept))] * bool(kept)
    return Text(blocks)
