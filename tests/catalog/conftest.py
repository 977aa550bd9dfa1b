import pytest

from tests.catalog.library import Library


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "project")
