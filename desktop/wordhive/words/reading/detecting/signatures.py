"""Files that are recognisably something other than a word list."""

import re

from wordhive.words.reading.limits import Refused

_PICTURE = (
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM.{4}\0{4}|RIFF.{4}WEBP"
    rb"|\0...ftyp(?:hei|avif|mif1)|(?:<\?xml[^>]*>\s*)?<svg\b"
)
_KINDS = {
    _PICTURE: "a picture, not a word list",
    rb"%PDF-": "a PDF document; copy its words into a text file",
    rb"\{\\rtf": "a rich text document; save it as plain text",
    rb"\xd0\xcf\x11\xe0": "an old or password-protected Office file; save it as .xlsx or text",
    rb"ID3[\2-\4]|OggS\0|RIFF.{4}(?:WAVE|AVI )|\0...ftyp": "sound or video, not a word list",
    rb"SQLite format 3\0": "a database; export its words as CSV",
    rb"7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY|\x28\xb5\x2f\xfd|.{257}ustar(?:\0|  \0)": (
        "an archive other than .zip or .gz; unpack it first"
    ),
    rb"(?i)(?:\xef\xbb\xbf)?\s*<(?:\?xml|!doctype|html)\b": (
        "a web page or XML; copy its words into a text file"
    ),
    rb"personal_repl-": "Aspell's list of corrections, not of words",
}


def refuse_other_kinds(data: bytes) -> None:
    for signature, kind in _KINDS.items():
        if re.match(signature, data[:1024], re.DOTALL):
            raise Refused(f"it is {kind}")
