"""What Qt needs of a Linux system, which pip cannot install."""

import ctypes
import sys

# Each library, and its package on Debian and Ubuntu.
PACKAGES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libfontconfig.so.1": "libfontconfig1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
}


def what_to_install() -> str:
    """Nothing, if all are there."""
    if sys.platform != "linux" or not (missing := [n for n in PACKAGES if not _loads(n)]):
        return ""
    return (
        f"The window needs {', '.join(missing)}. On Debian or Ubuntu, run:\n"
        f"  sudo apt install {' '.join(map(PACKAGES.__getitem__, missing))}"
    )


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
