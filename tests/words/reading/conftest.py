from functools import cache

import pytest

from wordhive.words import bundled
from wordhive.words.errors import WordhiveError
from wordhive.words.reading import ReadOptions, read_word_list, reader


@pytest.fixture(scope="module", autouse=True)
def english_ranks_read_once(cached_english_ranks):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(reader, "english_ranks", cached_english_ranks)
        yield


@pytest.fixture(scope="session")
def cached_english_ranks():
    return cache(bundled.english_ranks)


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    """The word list and report for some text or bytes, and perhaps a Hunspell .aff."""
    folder = tmp_path_factory.mktemp("lists")

    def read(content, affixes=None, **options):
        (folder / "list.aff").unlink(missing_ok=True)
        for name, data in {"list.dat": content, "list.aff": affixes}.items():
            if data is not None:
                (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return read_word_list(folder / "list.dat", ReadOptions(**options))

    return read


@pytest.fixture(scope="module")
def spellings(read):
    return lambda *files, **options: list(read(*files, **options)[0].spellings)


@pytest.fixture(scope="module")
def refusal(read):
    def refusal(*files, **options):
        with pytest.raises(WordhiveError, match=r"^Cannot read list\.dat: .*\.$") as raised:
            read(*files, **options)
        return str(raised.value)

    return refusal
