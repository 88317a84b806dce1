"""What Explorer and Task Manager show about a program."""

from PyInstaller.utils.win32 import versioninfo  # type: ignore[import-untyped]

from wordhive import __version__

_US_ENGLISH, _UNICODE = 0x409, 1200


def version_data(program: str) -> object:
    numbers = (*map(int, __version__.split(".")), 0)  # noqa: RUF048 (Windows takes only numbers)
    texts = {
        "CompanyName": "The Wordhive developers",
        "FileDescription": "Wordhive",
        "FileVersion": __version__,
        "InternalName": program,
        "LegalCopyright": "Copyright (c) The Wordhive developers",
        "OriginalFilename": f"{program}.exe",
        "ProductName": "Wordhive",
        "ProductVersion": __version__,
    }
    rows = [versioninfo.StringStruct(*row) for row in texts.items()]
    table = versioninfo.StringTable(f"{_US_ENGLISH:04X}{_UNICODE:04X}", rows)
    language = versioninfo.VarStruct("Translation", [_US_ENGLISH, _UNICODE])
    return versioninfo.VSVersionInfo(
        versioninfo.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [versioninfo.StringFileInfo([table]), versioninfo.VarFileInfo([language])],
    )
