import pytest

from tests.reading.reader import Reader, build


@pytest.fixture(scope="session")
def plain_site(make_site):
    return build(make_site)


@pytest.fixture
def reader(page, plain_site, site_url):
    return Reader(page, plain_site, site_url(plain_site))
