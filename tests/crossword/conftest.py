import pytest

from tests.crossword.samples import sample


@pytest.fixture(scope="session")
def setters_list(opener):
    return opener.as_shipped("crossword")


@pytest.fixture
def puzzle():
    return sample()
