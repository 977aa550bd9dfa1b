import pytest

from tests.search.engine import open_engine
from tests.search.pages import RECORDS


@pytest.fixture(scope="module")
def engine_for(browser, tmp_path_factory):
    with browser.new_context() as context:
        yield lambda papers, **catalog: open_engine(
            context.new_page(), tmp_path_factory.mktemp("engine"), papers, **catalog
        )


@pytest.fixture(scope="session")
def search_site(make_site):
    return make_site(RECORDS, options={"page_size": 10, "inline_abstracts": False})
