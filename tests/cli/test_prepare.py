"""The model is the real one; the hub that serves it is a local stand-in."""

import shutil
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from wordhive.solver.clues import understanding
from wordhive.storage.clue_model import FILES, REPOSITORY, REVISION

NETWORK = FILES[-1]
CLUE = ("match", "--meaning", "Paganini played it", "-d", "Things", "--limit", "1")


@pytest.fixture(autouse=True)
def clues(home, shared_home, monkeypatch, run, tmp_path):
    """A cache of its own, with the English corpus if some test has built that."""
    folder = home / "cache" / "clues"
    folder.mkdir(parents=True)
    monkeypatch.setattr("wordhive.storage.user_data.user_folders", lambda: (home, folder.parent))
    monkeypatch.setenv("HF_ENDPOINT", "file:///nowhere")
    shared = shared_home / "cache" / "clues"
    for corpus in shared.glob("english-*"):
        shutil.copy(corpus, folder)
    (tmp_path / "Things.txt").write_text("table\nhouse\nviolin\nspoon\ntiger\nradio\n")
    run("dictionaries", "add", tmp_path / "Things.txt")
    yield folder
    shared.mkdir(parents=True, exist_ok=True)
    for corpus in folder.glob("english-*"):
        shutil.copy(corpus, shared)


@pytest.fixture
def hub(model, monkeypatch):
    class Hub(BaseHTTPRequestHandler):
        starts, spoil, ranges = [], staticmethod(bytes), True

        def do_GET(self):
            place = self.path.removeprefix(f"/{REPOSITORY}/resolve/{REVISION}/")
            (file,) = [file for file in FILES if file.place == place]
            start = int(self.headers.get("Range", "bytes=0-")[6:-1]) * Hub.ranges
            Hub.starts.append(start)
            self.send_response(206 if start else 200)
            self.send_header("Content-Length", file.size - start)
            self.end_headers()
            data = (model / file.name).read_bytes()[start:]
            self.wfile.write(Hub.spoil(data) if file is NETWORK else data)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield Hub
        server.shutdown()


@pytest.fixture
def encoded(monkeypatch):
    texts, real = [], understanding.Understanding._encode
    monkeypatch.setattr(
        understanding.Understanding, "_encode", lambda self, t: texts.extend(t) or real(self, t)
    )
    return texts


def test_without_a_model_words_rank_and_one_line_says_how_to_do_better(run):
    status, out, err = run("match", "______", "-d", "Things", "--meaning", "stringed instrument")
    assert (status, out, err.count("\n")) == (0, ["violin"], 1)
    assert "not installed: run “wordhive prepare”" in err


def test_it_fetches_once_and_then_needs_no_network(run, hub, encoded):
    assert run("prepare", "-d", "Things")[0] == 0
    assert "violin" in encoded
    encoded.clear()
    assert run("prepare", "-d", "Things")[0] == 0
    assert run(*CLUE) == (0, ["violin"], "")
    assert (hub.starts, encoded) == ([0, 0], ["Paganini played it"])


@pytest.mark.parametrize("ranges", [True, False])
def test_a_broken_download_goes_on(run, hub, clues, ranges):
    hub.spoil = lambda data: data[:1_000_000]
    status, _, err = run("prepare", "--model-only")
    assert status == 2
    assert "the connection broke" in err
    hub.spoil, hub.ranges = bytes, ranges
    assert run("prepare", "--model-only")[0] == 0
    assert hub.starts == [0, 0, 1_000_000 * ranges]
    assert NETWORK.is_at(clues / NETWORK.name)


def test_a_damaged_download_is_not_kept(run, hub, clues):
    hub.spoil = lambda data: b"x" + data[1:]
    status, _, err = run("prepare")
    assert (status, "checksum is wrong" in err) == (2, True)
    assert not list(clues.glob("model*"))


def test_a_damaged_beginning_is_fetched_again(run, hub, clues):
    (clues / f"{NETWORK.name}.download").write_bytes(b"junk")
    assert run("prepare", "--model-only")[0] == 0
    assert hub.starts == [0, 4, 0]


def test_no_network_is_a_message(run):
    status, _, err = run("prepare")
    assert (status, "cannot be fetched" in err, "--model FOLDER" in err) == (2, True, True)


def test_an_installed_app_never_fetches(run, hub, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    status, _, err = run("prepare")
    assert (status, "Install Wordhive again" in err, hub.starts) == (2, True, [])


def test_a_model_from_a_folder(run, model, tmp_path):
    folder = tmp_path / "copy é"
    assert "no folder" in run("prepare", "--model", folder)[2]
    (folder / "onnx").mkdir(parents=True)
    assert "has no tokenizer.json" in run("prepare", "--model", folder)[2]
    shutil.copy(model / "tokenizer.json", folder)
    (folder / NETWORK.place).write_text("version https://git-lfs.github.com/spec/v1")
    assert "checksum is wrong" in run("prepare", "--model", folder)[2]
    shutil.copy(model / NETWORK.name, folder / NETWORK.place)
    assert run("prepare", "--model", folder, "-d", "Things")[0] == 0
    assert run(*CLUE) == (0, ["violin"], "")


def test_a_model_damaged_later_is_noticed_and_mended(run, hub, clues):
    run("prepare", "--model-only")
    with (clues / NETWORK.name).open("r+b") as file:
        file.seek(9_000_000)
        file.write(b"damage")
    status, _, err = run("match", "*", "-d", "Things", "--meaning", "cat")
    assert (status, "model is damaged" in err) == (0, True)
    assert run("prepare", "--model-only")[0] == 0
    assert run(*CLUE) == (0, ["violin"], "")


def test_stopped_work_is_resumed(run, with_model, encoded, monkeypatch):
    monkeypatch.setattr(understanding, "_TEXTS_A_BATCH", 10)
    monkeypatch.setattr(understanding, "_TEXTS_A_BULK_BATCH", 10)
    counting = understanding.Understanding._encode

    def interrupted(self, texts):
        if len(encoded) == 20:
            raise KeyboardInterrupt
        return counting(self, texts)

    monkeypatch.setattr(understanding.Understanding, "_encode", interrupted)
    assert run("prepare", "-d", "Things")[0] == 130
    assert encoded[0] == "house"  # The commonest, though the list has it second.
    monkeypatch.setattr(understanding.Understanding, "_encode", counting)
    assert run("prepare", "-d", "Things")[0] == 0
    assert len(encoded) > 20
    assert set(encoded[:20]).isdisjoint(encoded[20:])


@pytest.mark.parametrize("damage", [0, 40, 300, -30, -1])
def test_damaged_vectors_are_made_again(run, with_model, clues, damage):
    run("prepare", "-d", "Things")
    for path in clues.glob("vectors*"):
        data = bytearray(path.read_bytes())
        data[damage] ^= 0x41
        path.write_bytes(data)
    assert run(*CLUE) == (0, ["violin"], "")


def test_why_shows_what_matched(run, with_model):
    _, out, _ = run("match", "t____", "--meaning", "big striped cat", "-d", "Things", "--why")
    assert [line.split("\t")[0] for line in out] == ["tiger", "table"]
    assert "strip" in out[0].lower()
