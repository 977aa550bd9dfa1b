import pytest

from generator.model.options import parse_options
from generator.model.project import Project
from generator.readers.programme import read_programme
from tests.programme.events import build


@pytest.fixture(scope="session")
def workshop(tmp_path_factory):
    return build(tmp_path_factory.mktemp("workshop"))


@pytest.fixture
def read(tmp_path):
    def timetable(content, **options):
        (tmp_path / "programme").write_bytes(content if isinstance(content, bytes) else content.encode())
        given = {"programme": {"path": "programme", "time_zone": "Europe/Vienna", **options}}
        return read_programme(Project(tmp_path, parse_options(given)), tmp_path / "site_src")

    return timetable
