"""Which encoding a file is in."""

import codecs
import re
from itertools import filterfalse

from wordhive.words.job import Job
from wordhive.words.reading.detecting.code_pages import guess_code_page
from wordhive.words.reading.limits import Refused

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",  # Ahead of UTF-16, whose mark it starts with.
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_ASPELL_HEADER = re.compile(rb"personal_ws-\S+ \S+ \d+ ([\w-]+)")
_AFFIX_SETTING = re.compile(rb"(?:^|\r|\xef\xbb\xbf)SET[ \t]+(?:microsoft-)?([\w-]+)", re.MULTILINE)
_CONTROLS = re.compile("[\0-\x08\x0e-\x19\x1b-\x1f]")
_ASCII = bytes(range(128))
_PIECE = 2**18
_EVIDENCE = 2**15


def detect_encoding(data: bytes, affixes: bytes | None, job: Job) -> str:
    marked = next((codec for mark, codec in _MARKS.items() if data.startswith(mark)), None)
    codec = marked or _unmarked_utf16(data[:_EVIDENCE])
    start = data[:_EVIDENCE].decode(codec or "latin-1", "replace")
    if len(_CONTROLS.findall(start.rstrip("\0"))) > 1 + len(start) // 25:
        raise Refused("it is not a text file")
    if codec:
        return codec
    evidence = _lines_beyond_ascii(data, job)
    if evidence and _is_mostly_utf8(evidence):
        return "utf-8"
    declared = _codec_named(_ASPELL_HEADER.match(data)) or declared_in_affixes(affixes or b"")
    if not evidence:
        return declared or "utf-8"
    return declared if declared and declared != "utf-8" else guess_code_page(evidence)


def declared_in_affixes(affixes: bytes) -> str | None:
    return _codec_named(_AFFIX_SETTING.search(affixes, 0, _PIECE))


def text_codec(name: str) -> str | None:
    """Python's name for an encoding, if it has one that can read any bytes."""
    try:
        b"\xff\0a\0".decode(name, "replace")
        return codecs.lookup(name).name
    except (LookupError, ValueError):
        return None


def _codec_named(declaration: re.Match[bytes] | None) -> str | None:
    return text_codec(declaration[1].decode()) if declaration else None


def _unmarked_utf16(start: bytes) -> str | None:
    """Told by its ASCII, which in most scripts is little more than the line ends."""
    if b"\0" not in start:
        return None
    readings = {codec: start.decode(codec, "ignore") for codec in ("utf-16-le", "utf-16-be")}
    codec = max(readings, key=lambda codec: len(re.findall("[\t\n\r -~]", readings[codec])))
    text = readings[codec]
    if line_ends := start.count(b"\n") + start.count(b"\r"):
        return codec if 2 * (text.count("\n") + text.count("\r")) > line_ends else None
    return codec if 20 * len(re.findall("[ -~]", text)) > len(text) else None


def _lines_beyond_ascii(data: bytes, job: Job) -> bytes:
    """A sample of such lines from all over the file: its one accent may be on the last line."""
    share = max(256, _EVIDENCE * _PIECE // max(len(data), _PIECE))
    found = []
    for start in range(0, len(data), _PIECE):
        job.step("Opening", start / len(data))
        if not (piece := data[start : start + _PIECE]).isascii():
            lines = list(filterfalse(bytes.isascii, piece.splitlines()))
            lines = lines[:: 1 + sum(map(len, lines)) // share]
            found += [_from_first_accent(line)[:share] for line in lines]
    return b"\n".join(found)


def _from_first_accent(line: bytes) -> bytes:
    return line[max(0, len(line) - len(line.lstrip(_ASCII)) - 20) :]


def _is_mostly_utf8(evidence: bytes) -> bool:
    text = evidence.decode("utf-8", "replace")
    bad = text.count("\ufffd") - evidence.count("\ufffd".encode())
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return beyond_ascii >= 2 * bad
