"""The clue model's files: which they are, where they are, and how they are fetched."""

import hashlib
import os
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

from wordhive.storage.files import make_folder, replacing
from wordhive.words.bundled import data_path
from wordhive.words.errors import WordhiveError, cause_of
from wordhive.words.job import Job

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
FETCHING = "Fetching the model"
_SECONDS_TO_ANSWER = 15


class ModelFile(NamedTuple):
    place: str
    """In the repository. In a folder of Wordhive's it has only its name."""
    size: int
    sha256: str

    @property
    def name(self) -> str:
        return self.place.rpartition("/")[2]

    def is_at(self, path: Path) -> bool:
        try:
            if path.stat().st_size != self.size:
                return False
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest() == self.sha256
        except OSError:
            return False


FILES = (
    ModelFile(
        "tokenizer.json",
        711_661,
        "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
    ),
    ModelFile(
        "onnx/model_quantized.onnx",
        22_972_370,
        "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    ),
)


def shipped_folder() -> Path:
    """An installer's model and vectors. In a checkout, set-up puts the model there."""
    return data_path("clue-model")


def find_model(*folders: Path) -> Path:
    for folder in folders:
        if all(file.is_at(folder / file.name) for file in FILES):
            return folder
    is_there = any(os.path.exists(folder / FILES[-1].name) for folder in folders)
    state = "is damaged" if is_there else "is not installed"
    cure = "install Wordhive again" if _is_frozen() else "run “wordhive prepare”"
    raise WordhiveError(f"The clue model {state}: {cure} for better answers.")


def copy_model(source: Path, folder: Path) -> None:
    """From a copy of the repository, or a folder with just its two files."""
    if not os.path.isdir(source):
        raise WordhiveError(f"There is no folder {source}.")
    for file in FILES:
        places = [
            path for path in (source / file.place, source / file.name) if os.path.exists(path)
        ]
        if not places:
            raise WordhiveError(f"{source} has no {file.place}. Copy it from {_address(file)}")
        if not (sound := next(filter(file.is_at, places), None)):
            raise WordhiveError(
                f"{places[0]} is damaged, or of another version: its checksum is wrong. "
                f"Copy it from {_address(file)}"
            )
        with sound.open("rb") as original, replacing(make_folder(folder) / file.name) as copy:
            shutil.copyfileobj(original, copy)


def fetch_model(folder: Path, job: Job) -> None:
    """The only use of the network. A download that was cut short goes on where it stopped."""
    if _is_frozen():
        raise WordhiveError("The clue model is missing or damaged. Install Wordhive again.")
    for file in FILES:
        path, part = make_folder(folder) / file.name, folder / f"{file.name}.download"
        if not file.is_at(path):
            was_begun = part.exists()
            _download(file, part, job)
            if was_begun and not file.is_at(part):  # The fault may lie in the earlier part.
                part.unlink()
                _download(file, part, job)
            if not file.is_at(part):
                part.unlink()
                raise WordhiveError(
                    f"{file.name} arrived damaged: its checksum is wrong. Try again."
                )
            part.replace(path)


def _download(file: ModelFile, part: Path, job: Job) -> None:
    from http.client import HTTPException
    from urllib.request import Request, urlopen

    done = part.stat().st_size if part.exists() else 0
    if done >= file.size:
        return
    try:
        request = Request(_address(file), headers={"Range": f"bytes={done}-"} if done else {})
        with urlopen(request, timeout=_SECONDS_TO_ANSWER) as response:
            is_rest = response.status == 206
            with part.open("ab" if is_rest else "wb") as output:
                while output.tell() <= file.size and (data := response.read1(1 << 16)):
                    output.write(data)
                    job.step(FETCHING, output.tell() / file.size)
            if response.length and part.stat().st_size < file.size:
                raise ConnectionError("the connection broke")
    except (OSError, HTTPException, ValueError) as error:
        reason = getattr(error, "reason", error)
        raise WordhiveError(
            f"The clue model cannot be fetched from {_address(file)}: "
            f"{cause_of(reason) if isinstance(reason, OSError) else reason}. "
            "Try again, or copy it by other means and use: wordhive prepare --model FOLDER"
        ) from error


def _address(file: ModelFile) -> str:
    hub = os.environ.get("HF_ENDPOINT") or "https://huggingface.co"
    return f"{hub.rstrip('/')}/{REPOSITORY}/resolve/{REVISION}/{file.place}"


def _is_frozen() -> bool:
    return bool(getattr(sys, "frozen", False))
