import pytest

from tests.exports.papers import invented_catalog, lab_catalog


@pytest.fixture
def invented(tmp_path):
    return invented_catalog(tmp_path)


@pytest.fixture
def lab(tmp_path):
    return lab_catalog(tmp_path)
