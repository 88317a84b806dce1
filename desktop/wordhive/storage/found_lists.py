"""Word lists that the system, spell checkers and office programs have left on this computer."""

import os
from pathlib import Path

_PLACES = (
    ("/usr/share/dict", "*"),
    ("/usr/share/hunspell", "*.dic"),
    ("/usr/share/myspell", "**/*.dic"),
    ("~", ".aspell.*.pws"),
    ("~", ".hunspell_*"),
    ("~/.config/libreoffice", "*/user/wordbook/*.dic"),
    ("~/.mozilla/firefox", "*/persdict.dat"),
    ("/Library/Spelling", "*.dic"),
    ("~/Library/Spelling", "*.dic"),
    ("~/Library/Spelling", "LocalDictionary"),
    ("~/Library/Application Support/Firefox/Profiles", "*/persdict.dat"),
    ("/Applications/LibreOffice.app/Contents/Resources/extensions", "dict-*/*.dic"),
    ("$APPDATA/Microsoft/UProof", "*.dic"),
    ("$APPDATA/LibreOffice", "*/user/wordbook/*.dic"),
    ("$APPDATA/Mozilla/Firefox/Profiles", "*/persdict.dat"),
    ("$PROGRAMFILES/LibreOffice/share/extensions", "dict-*/*.dic"),
)


def lists_on_this_computer() -> list[Path]:
    found = set()
    for folder, pattern in _PLACES:
        try:
            for path in Path(os.path.expanduser(os.path.expandvars(folder))).glob(pattern):
                # Hyphenation patterns share the extension of spelling lists.
                if path.is_file() and not path.name.startswith(("README", "hyph_")):
                    found.add(path.resolve())
        except OSError:
            continue
    return sorted(found)
