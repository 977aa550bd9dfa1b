import pytest

from tests.map.papers import RECORDS
from tests.map.visitor import Visitor


@pytest.fixture(scope="session")
def map_site(make_site):
    return make_site(RECORDS, options={"workers": 1})


@pytest.fixture
def visitor(page, map_site):
    return Visitor(page, map_site, map_site.as_uri() + "/")
