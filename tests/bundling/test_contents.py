"""Trimming a macOS bundle. macos-wheel.txt lists the binaries of PySide6-Essentials 6.11.3."""

import posixpath
import runpy
from pathlib import Path, PurePosixPath

import pytest

trimmed = runpy.run_path(Path(__file__).parents[2] / "packaging" / "contents.py")["trimmed"]


def as_pyinstaller_collects(binary):
    yield binary, "", "BINARY"
    if ".framework/" in binary:
        path = PurePosixPath(binary)
        framework = path.parents[2]
        yield f"{path.parent}/Resources/Info.plist", "", "DATA"
        yield f"{framework}/Versions/Current", "A", "SYMLINK"
        yield f"{framework}/Resources", "Versions/Current/Resources", "SYMLINK"
        yield f"{framework}/{path.name}", f"Versions/Current/{path.name}", "SYMLINK"
        yield path.name, binary, "SYMLINK"


@pytest.fixture(scope="module")
def kept():
    binaries = Path(__file__).with_name("macos-wheel.txt").read_text(encoding="utf-8").split()
    return trimmed([entry for binary in binaries for entry in as_pyinstaller_collects(binary)])


def test_no_link_is_left_dangling(kept):
    files = [PurePosixPath(name) for name, _, kind in kept if kind != "SYMLINK"]
    there = {str(place) for file in files for place in (file, *file.parents)}
    targets = {
        posixpath.join(posixpath.dirname(name), target).replace("/Current", "/A")
        for name, target, kind in kept
        if kind == "SYMLINK"
    }
    assert targets - there == set()


def test_a_framework_is_kept_whole_or_not_at_all(kept):
    names = [name for name, _, _ in kept]
    counts = {part: sum(f"/Qt{part}.framework/" in n for n in names) for part in ("Gui", "Network")}
    assert counts == {"Gui": 5, "Network": 0}
    assert {"QtGui", "PySide6/Qt/plugins/platforms/libqcocoa.dylib"} < set(names)
