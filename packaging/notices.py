"""THIRD-PARTY-LICENSES.txt, written from what a bundle really holds."""

import json
import platform
import re
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from contents import Entry

from wordhive.storage.clue_model import REPOSITORY

Section = tuple[str, str]

_TEXTS = Path(__file__).parent / "licences"
_LICENCE_FILE = re.compile(
    r"(LICEN[CS]E|COPYING|NOTICE|ThirdPartyNotices)(?!.*\.pyc?$)", re.IGNORECASE
)
# These wheels carry no licence files, so they have sections of their own.
_BARE_WHEELS = {"pyside6_essentials", "shiboken6", "tokenizers"}
# The texts in licences/, each with the files or built-in modules that bring its library in.
_C_LIBRARIES = {
    "bzip2": r"(lib|_)bz2",
    "Expat": r"(lib|py)expat",
    "ICU": r"libicu",
    "libffi": r"(lib)?ffi|_ctypes",
    "Microsoft-runtime": r"vcruntime|msvcp|concrt",
    "mpdecimal": r"libmpdec|_decimal",
    "SQLite": r"(lib|_)?sqlite3",
    "xcb-util": r"libxcb-",
    "XZ": r"(lib|_)lzma",
    "zlib": r"zlib|libz\.",
}


def text_for(entries: list[Entry]) -> str:
    sections = [*_qt(), *_clue_model(), _python(), *_c_libraries(entries), *_distributions(entries)]
    listing = "\n".join(f"- {title}" for title, _ in sections)
    parts = [f"Wordhive includes the following, each under its own licence.\n\n{listing}"]
    parts += [f"{'=' * 60}\n{title}\n{'=' * 60}\n\n{text.strip()}" for title, text in sections]
    return "\n\n\n".join(parts) + "\n"


def _qt() -> Iterator[Section]:
    version = metadata.version("PySide6-Essentials")
    series = ".".join(version.split(".")[:2])
    note = _read(_TEXTS / "Qt.txt").format(version=version, series=series)
    yield f"Qt, PySide6 and Shiboken6 {version}", note
    yield "GNU Lesser General Public License 3", _read(_TEXTS / "LGPL-3.txt")
    yield "GNU General Public License 3", _read(_TEXTS / "GPL-3.txt")
    yield "Other code inside Qt", _read(_TEXTS / "inside-Qt.txt")


def _clue_model() -> Iterator[Section]:
    yield (
        "all-MiniLM-L6-v2",
        "By the Sentence Transformers project, under the Apache License 2.0, as converted to ONNX\n"
        f"and quantised at https://huggingface.co/{REPOSITORY}",
    )
    package = metadata.distribution("tokenizers")
    (bill,) = [file for file in package.files or [] if file.name.endswith(".cyclonedx.json")]
    libraries = "\n".join(
        f"- {part['name']} {part['version']} ({part['licenses'][0]['expression']}) "
        + re.sub(r" ?<.*?>", "", part.get("author", ""))
        for part in json.loads(_read(Path(bill.locate())))["components"]
    )
    note = _read(_TEXTS / "tokenizers.txt").format(libraries=libraries)
    yield f"Tokenizers {package.version}", note
    yield "Apache License 2.0", _read(_TEXTS / "Apache-2.0.txt")


def _python() -> Section:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in sorted(Path(folder).glob("LICENSE*.txt")):
            return f"Python {platform.python_version()}", _read(path)
    raise SystemExit(f"The Python in {sys.base_prefix} has no licence file to ship.")


def _c_libraries(entries: list[Entry]) -> Iterator[Section]:
    binaries = [name for name, _, kind in entries if kind in ("BINARY", "EXTENSION")]
    names = [Path(name).name.lower() for name in (*binaries, *sys.builtin_module_names)]
    for title, pattern in _C_LIBRARIES.items():
        if any(re.match(pattern, name) for name in names):
            yield title, _read(_TEXTS / f"{title}.txt")
    # What lies in no package's folder was taken from the build machine.
    known = "|".join([*_C_LIBRARIES.values(), "(lib)?python"])
    for name, _, kind in entries:
        if kind == "BINARY" and len(Path(name).parts) == 1 and not re.match(known, name.lower()):
            raise SystemExit(f"{name} is bundled, but {_TEXTS} has no licence for it.")


def _distributions(entries: list[Entry]) -> Iterator[Section]:
    sources = {Path(source) for _, source, _ in entries if source}
    for package in sorted(metadata.distributions(), key=lambda package: package.name.lower()):
        name, files = package.name.lower().replace("-", "_"), package.files or []
        # PyInstaller's own part is the program's loader.
        bundled = name == "pyinstaller" or any(Path(file.locate()) in sources for file in files)
        if not bundled or name in _BARE_WHEELS:
            continue
        texts = [
            f"--- {file.name} ---\n\n{_read(Path(file.locate()))}"
            for file in files
            if _LICENCE_FILE.match(file.name)
        ]
        if not texts:
            raise SystemExit(f"{package.name} is bundled, but has no licence file to ship.")
        source = f"Source: https://pypi.org/project/{package.name}/{package.version}/"
        yield f"{package.name} {package.version}", "\n\n".join([source, *texts])


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
