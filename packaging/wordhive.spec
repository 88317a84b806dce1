# The one PyInstaller spec, for Linux, Windows and macOS. make.sh draws the icons first.
# `pyinstaller wordhive.spec -- SCRIPT` freezes another script alike, for comparison.

import sys
from pathlib import Path

ROOT = Path(SPECPATH).parent
sys.path[:0] = [SPECPATH, str(ROOT / "desktop")]

from PyInstaller.utils.hooks import copy_metadata

import contents
import notices
from wordhive import __version__

ICONS = ROOT / "build" / "icons"
is_app = len(sys.argv) == 1
script = ROOT / ("desktop/wordhive/__main__.py" if is_app else sys.argv[1])

analysis = Analysis(
    [str(script)],
    pathex=[str(ROOT / "desktop")],
    hiddenimports=contents.own_modules() if is_app else [],
    # puzpy looks up its own version as it is imported.
    datas=contents.data_files() + copy_metadata("puzpy") if is_app else [],
    excludes=contents.UNUSED_MODULES,
)
files = contents.trimmed(analysis.binaries + analysis.datas)
licences = Path(workpath, "THIRD-PARTY-LICENSES.txt")
licences.write_text(notices.text_for(analysis.pure + files), encoding="utf-8")
files.append((str(Path("wordhive", licences.name)), str(licences), "DATA"))
modules = PYZ(analysis.pure)


def program(name, **options):
    return EXE(modules, analysis.scripts, exclude_binaries=True, name=name, upx=False, **options)


if sys.platform == "win32":
    from windows.version_data import version_data

    # Windows ignores case in file names, so the windowed program is named as pythonw.exe is.
    programs = [
        program(name, console=console, icon=str(ICONS / "wordhive.ico"), version=version_data(name))
        for name, console in (("wordhive", True), ("wordhivew", False))
    ]
else:
    programs = [program("wordhive", console=sys.platform != "darwin")]

folder = COLLECT(*programs, files, name="wordhive", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Wordhive.app",
        icon=str(ICONS / "wordhive.icns"),
        bundle_identifier="org.example.wordhive",
        version=__version__,
        info_plist={
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Crossword",
                    "CFBundleTypeExtensions": ["puz", "ipuz"],
                    "CFBundleTypeRole": "Viewer",
                    "LSHandlerRank": "Alternate",
                }
            ],
            "CFBundleVersion": __version__,
            "LSApplicationCategoryType": "public.app-category.word-games",
            "LSMinimumSystemVersion": "13.0",
            "NSHighResolutionCapable": True,
            "NSHumanReadableCopyright": "Copyright (c) The Wordhive developers",
        },
    )
