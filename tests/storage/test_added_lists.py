import csv
import json
import os

import pytest

from tests.helpers import matches
from wordhive.solver.query import Query
from wordhive.solver.search import search
from wordhive.storage.export import export_results
from wordhive.storage.importing import Import
from wordhive.storage.settings import SHOW_OFFENSIVE, SOLVER_DICTIONARIES
from wordhive.storage.user_data import UserData
from wordhive.words.bundled import data_lines
from wordhive.words.dictionary import Personal, Traits
from wordhive.words.errors import WordhiveError
from wordhive.words.job import UNWATCHED, Cancelled, Job
from wordhive.words.meanings.senses import first_sense
from wordhive.words.reading import ReadOptions, read_word_list
from wordhive.words.word_list import WordList


@pytest.fixture
def add(data, tmp_path):
    def add(text, title="Mine", job=UNWATCHED):
        source = tmp_path / f"{title}.txt"
        source.write_text(text, encoding="utf-8")
        return data.add_list(read_word_list(source)[0], title, source, ReadOptions(), job)

    return add


def test_the_library_keeps_its_own_copy(data, add):
    listing = add("cat;9100000000;Tom, for one\ncot;2.5\n")
    os.remove(listing.source)
    opened = data.opener.open(["mine"])
    assert matches(opened, "c_t") == ["cat", "cot"]
    assert [opened.score_text(0), opened.score_text(1)] == ["9100000000", "2.5"]
    assert first_sense("cat", opened) == "Tom, for one"
    assert not data.added_lists.source_changed(listing)
    with pytest.raises(WordhiveError):
        data.added_lists.refresh(listing, UNWATCHED)
    assert matches(data.opener.open(["mine"]), "*") == ["cat", "cot"]


def test_refresh_rename_and_remove(data, add, tmp_path):
    listing = add("cat\n")
    data.opener.open([listing.id])
    data.settings.set(SOLVER_DICTIONARIES, [listing.id])
    (tmp_path / "Mine.txt").write_text("cat\ndog\n")
    assert data.added_lists.source_changed(listing)
    listing = data.added_lists.refresh(listing, UNWATCHED)
    assert not data.added_lists.source_changed(listing)
    data.added_lists.rename(listing, "Pets")
    assert sorted(matches(data.opener.open(["pets"]), "*")) == ["cat", "dog"]
    for taken in ("LARGE", " "):
        with pytest.raises(WordhiveError):
            data.added_lists.rename(listing, taken)
    data.remove_list(listing)
    assert data.chosen(SOLVER_DICTIONARIES) == ["large"]
    assert list(data.added_lists.folder.iterdir()) == []
    assert (tmp_path / "Mine.txt").read_text() == "cat\ndog\n"


@pytest.mark.parametrize("stage", ["Saving", "Indexing"])
def test_a_cancelled_import_leaves_nothing(data, add, stage):
    def cancel_at(doing, _):
        if doing == stage:
            raise Cancelled

    job = Job(cancel_at)
    with pytest.raises(Cancelled):
        add("cat\n", job=job)
    assert list(data.added_lists.folder.iterdir()) == []


def test_a_damaged_copy_is_named(data, add):
    data.added_lists.words_path(add("cat\n")).write_bytes(b"junk")
    with pytest.raises(WordhiveError, match="copy of “Mine” is missing or damaged"):
        data.opener.open(["Mine"])


@pytest.mark.parametrize("on_demand", [False, True])
@pytest.mark.parametrize("at", [0, 900, 50_000, -9_000, -9])
@pytest.mark.parametrize(
    "damage", [lambda b, at: b[:at], lambda b, at: b[:at] + b"?!" + b[at + 2 :]]
)
def test_a_damaged_cache_is_rebuilt(tmp_path, damage, at, on_demand):
    def reopened():
        with UserData(pytest.fail, tmp_path, for_one_search=on_demand) as data:
            return matches(data.opener.open(["small"]), "*")

    expected = reopened()
    (cache,) = (tmp_path / "cache").iterdir()
    size = cache.stat().st_size
    cache.write_bytes(damage(cache.read_bytes(), at))
    assert reopened() == expected
    assert cache.stat().st_size == size
    written = cache.stat().st_mtime_ns
    assert reopened() == expected
    assert cache.stat().st_mtime_ns == written


def test_a_stack_is_merged_by_score_and_knows_its_origins(data, add):
    add("cut;70\nCat;60\n", "One")
    add("cat;50\ncot;65\n", "Two")
    stack = data.opener.open(["One", "Two"])
    assert matches(stack, "*") == ["cut", "cot", "Cat"]
    assert [stack.origins([entry]) for entry in range(3)] == [["One"], ["Two"], ["One", "Two"]]
    assert matches(data.opener.open(["small", "One"]), "fuck*") == []


def test_traits_and_the_offensive_setting(data, add):
    listing = add("año\nano\n")
    data.opener.set_traits(listing.id, Traits(distinct="ñ"))
    assert matches(data.opener.open(["Mine"]), "ano") == ["ano"]
    assert matches(data.opener.open(["large"]), "fuck") == []
    data.settings.set(SHOW_OFFENSIVE, True)
    large = data.opener.open(["large"])
    assert matches(large, "fuck") == ["fuck"]
    assert large.playable_entry("fuck") is None


def test_personal_words_can_be_undone(data):
    data.personal.add(Personal.MINE, "zhotz")
    data.personal.add(Personal.HIDDEN, "photo")
    assert matches(data.opener.open(["small"]), "_hot_") == ["zhotz"]
    assert matches(data.opener.as_shipped("small"), "_hot_") == ["photo"]
    data.personal.add(Personal.HIDDEN, "zhotz")
    assert data.personal.words(Personal.MINE) == []
    data.personal.undo()
    data.personal.undo()
    assert matches(data.opener.open(["small"]), "_hot_") == ["photo", "zhotz"]
    with pytest.raises(WordhiveError, match="1 to 64 letters"):
        data.personal.add(Personal.MINE, " - ")


def test_csv_cells_are_never_formulas(data, add, tmp_path):
    add("=1+1;50;@cmd\n<b>x</b>;40\n")
    listed = data.opener.open(["Mine"])
    results = search(listed, Query("*"))
    export_results(tmp_path / "out.csv", results, UNWATCHED)
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        assert list(csv.reader(file))[1:] == [
            ["'=1+1", "50", "'@cmd", "Mine"],
            ["<b>x</b>", "40", "", "Mine"],
        ]
    with pytest.raises(WordhiveError, match="cannot be written"):
        export_results(tmp_path / "missing" / "out.txt", results, UNWATCHED)


def test_a_list_outlives_its_description(data, add):
    listing = add("cat\n")
    (data.added_lists.folder / f"{listing.id}.json").write_text('{"id": ')
    (recovered,) = data.added_lists.listings()
    assert matches(data.opener.open([recovered.title]), "*") == ["cat"]


def test_a_damaged_description_is_told_of_until_it_is_renamed(data, add):
    listing = add("cat\n")
    path = data.added_lists.folder / f"{listing.id}.json"
    path.write_text(path.read_text().replace('"Mine"', '"Mind"'))
    assert "“Mind” were damaged" in data.added_lists.troubles()[0]
    data.added_lists.rename(data.added_lists.find("Mind"), "Mine")
    assert data.added_lists.troubles() == []


def test_an_unknown_field_changes_nothing(data, add):
    path = data.added_lists.folder / f"{add('cat').id}.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"colour": "red"}))
    assert (data.added_lists.listings()[0].title, data.added_lists.troubles()) == ("Mine", [])


@pytest.mark.parametrize("changes", [{}, {"entries": "many", "source": None}])
def test_a_newer_list_is_left_untouched(data, add, changes):
    lists, listing = data.added_lists, add("cat\n")
    data.settings.set(SOLVER_DICTIONARIES, [listing.id])
    path = lists.folder / f"{listing.id}.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | changes | {"version": 99}))
    before = [file.read_bytes() for file in lists.files(listing)]
    assert (lists.listings(), data.chosen(SOLVER_DICTIONARIES)) == ([], ["large"])
    assert "“Mine” is from a newer Wordhive" in lists.troubles()[0]
    newer = lists.find("Mine")
    for change in (
        lambda: data.opener.open(["Mine"]),
        lambda: lists.rename(newer, "Other"),
        lambda: lists.refresh(newer, UNWATCHED),
        lambda: data.remove_list(newer),
    ):
        with pytest.raises(WordhiveError, match="newer Wordhive"):
            change()
    assert [file.read_bytes() for file in lists.files(listing)] == before


def test_a_word_is_mine_or_hidden_whatever_its_case(data):
    data.personal.add(Personal.HIDDEN, "train")
    data.personal.add(Personal.MINE, "Train")
    assert data.personal.words(Personal.HIDDEN) == []
    data.personal.undo()
    assert (data.personal.words(Personal.HIDDEN), data.personal.words(Personal.MINE)) == (
        ["train"],
        [],
    )


def test_a_users_own_crossword_keeps_its_name(data, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert data.opener.open(["crossword"]).bundled
    source = tmp_path / "crossword"
    source.write_text("cat\n")
    assert data.opener.open(["crossword"]).index.size == 1
    words = WordList(["cat", "dog"], [0, 0])
    data.added_lists.add(
        words, data.added_lists.free_title(source), source, ReadOptions(), UNWATCHED
    )
    assert data.opener.open(["crossword"]).index.size == 2
    assert data.opener.open(["crossword.txt"]).bundled
    assert data.opener.open_ids(["crossword"]).bundled


def test_an_import_that_was_stopped_adds_nothing_and_can_go_again(data, tmp_path):
    (tmp_path / "big.txt").write_text("\n".join(data_lines("dictionaries/large.txt")), "utf-8")
    importing = Import(data, tmp_path / "big.txt", ReadOptions())
    entries = importing.preview(UNWATCHED).entries

    def stop_at_indexing(doing, _):
        job.cancelled = doing == "Indexing"

    with pytest.raises(Cancelled):
        importing.add("Big", Traits(), job := Job(stop_at_indexing))
    assert data.added_lists.listings() == []
    assert (
        importing.add("Big", Traits(), UNWATCHED).entries
        == entries
        == data.opener.open(["Big"]).index.size
    )


@pytest.mark.parametrize("template", ["_hot_", "zzyz_", "*qi*", "*"])
def test_one_search_finds_the_same_in_a_cache_that_it_reads_in_part(data, template):
    data.personal.add(Personal.MINE, "zzyzx")
    expected = matches(data.opener.open(["large"]), template)
    with UserData(pytest.fail, data.folder, data.cache, for_one_search=True) as other:
        assert matches(other.opener.open(["large"]), template) == expected != []


def test_a_list_that_is_removed_or_never_added_leaves_no_setting(data, add, monkeypatch):
    data.remove_list(add("año\nano\n"))

    def fail(listing):
        raise WordhiveError("The disk is full.")

    monkeypatch.setattr(data.added_lists, "_describe", fail)
    with pytest.raises(WordhiveError):
        add("año\nano\n")
    assert data.store.read("SELECT name FROM settings") == []
