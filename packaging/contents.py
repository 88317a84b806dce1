"""What goes into a bundle, and what is left out."""

import os
import re
import sys
from pathlib import Path

from wordhive.storage.clue_cache import VECTOR_FILES
from wordhive.storage.clue_model import FILES as MODEL_FILES
from wordhive.storage.clue_model import find_model, shipped_folder
from wordhive.words.meanings import wordnet

# PyInstaller's entry: the name in the bundle, the source (or a link's target), and the kind.
Entry = tuple[str, str, str]

ROOT = Path(__file__).resolve().parent.parent

CLUES = ROOT / "build" / "clues"

UNUSED_MODULES = [
    "PySide6.QtDBus",
    "PySide6.QtNetwork",
    wordnet.PACKAGE,
    "huggingface_hub",
    "onnxruntime.transformers",
    *(f"numpy.{name}" for name in ("f2py", "fft", "polynomial", "random", "testing")),
    "yaml",
    # Wordhive is offline, and hashlib has its own hashes: OpenSSL stays out.
    "_hashlib",
    "_ssl",
    "ssl",
    "_uuid",
    "pydoc",
    "readline",
    "setuptools",
    "tkinter",
    "unittest",
]

_QT_LIBRARY = re.compile(r"(?:^|/)(?:lib)?Qt6?([A-Z]\w+)(?:\.|$)")
_QT_LIBRARIES = {
    "Core",
    "DBus",
    "Gui",
    "Svg",
    "WaylandClient",
    "Widgets",
    "WlShellIntegration",
    "XcbQpa",
}
_QT_PLUGINS = re.compile(
    r"""/plugins/(
        iconengines/ | imageformats/(lib)?qsvg\. | platformthemes/ | styles/
        | platforms/(lib)?q(cocoa|offscreen|wayland|windows|xcb)\.
        | platforminputcontexts/lib(compose|ibus)
        | wayland-decoration-client/ | wayland-shell-integration/libxdg-shell
    )""",
    re.VERBOSE,
)
# ONNX Runtime's Python module has the whole runtime inside it.
_UNUSED = re.compile(
    r"/translations/|opengl32sw|^api-ms-win-|^ucrtbase\.dll"
    r"|(^|/)(lib)?onnxruntime\.([0-9.]*dylib|dll|so)"
)
# A Linux desktop has the rest, in versions that suit its drivers and themes.
_LINUX_LIBRARIES = re.compile(
    r"lib(python|bz2|ffi|lzma|mpdec|sqlite3|xcb-(cursor|icccm|image|keysyms|render-util|util))"
)


def own_modules() -> list[str]:
    """Commands, games and tabs are imported by name, which PyInstaller cannot see."""
    paths = sorted((ROOT / "desktop").glob("wordhive/*/**/[!_]*.py"))
    return [".".join(path.relative_to(ROOT / "desktop").with_suffix("").parts) for path in paths]


def data_files() -> list[tuple[str, str]]:
    """Each file with its folder in the bundle, laid out as in the wheel."""
    own = [
        path
        for folder in ("dictionaries", "docs", "resources")
        for path in sorted((ROOT / folder).rglob("*"))
        if path.is_file()
        and path.suffix not in (".py", ".pyc")
        and not path.is_relative_to(ROOT / "docs" / "pictures")
    ]
    own.append(ROOT / "LICENSE")
    files = [(path, "wordhive" / path.parent.relative_to(ROOT)) for path in own]
    files.append((wordnet.data_file(wordnet.DEFINITIONS), Path(wordnet.PACKAGE, "data")))
    files += [(path, Path("wordhive", shipped_folder().name)) for path in _clue_files()]
    return [(str(path), str(folder)) for path, folder in files]


def _clue_files() -> list[Path]:
    """The model and its finished vectors, which `prepare_clues` in common.sh has made."""
    model = [find_model(CLUES) / file.name for file in MODEL_FILES]
    return [*model, *sorted(CLUES.glob(VECTOR_FILES))]


def trimmed(entries: list[Entry]) -> list[Entry]:
    """A link goes with the folder that it is in, and with whatever it leads to."""
    return [
        (name, source, kind)
        for name, source, kind in entries
        if _is_needed(name, kind) and (kind != "SYMLINK" or _is_needed(_target(name, source), kind))
    ]


def _target(link: str, relative: str) -> str:
    return os.path.normpath(Path(link).parent / relative)


def _is_needed(name: str, kind: str) -> bool:
    name = Path(name).as_posix()
    if _UNUSED.search(name):
        return False
    if "/plugins/" in name:
        return bool(_QT_PLUGINS.search(name))
    if library := _QT_LIBRARY.search(name):
        return library[1] in _QT_LIBRARIES
    if sys.platform == "linux" and kind == "BINARY" and "/" not in name:
        return bool(_LINUX_LIBRARIES.match(name))
    return True
