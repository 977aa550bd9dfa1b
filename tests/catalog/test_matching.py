import pytest

from generator.catalog.merging.grouping import matches
from generator.model.name import guess_name
from generator.model.paper import Work
from generator.text import RichText
from tests.catalog.library import ANN, BATS, CY, OWLS, prose, revised


def work(title="", authors=(), abstract="", **fields):
    texts = {"title": RichText.parse(title), "abstract": RichText.parse(abstract)}
    return Work(authors=tuple(map(guess_name, authors)), **texts, **fields)


OWL = work(OWLS, [ANN], prose(1), arxiv="2301.00001")
NAMESAKE = work(OWLS, [CY], prose(2), arxiv="2301.00002")
BAT = work(BATS, [ANN], prose(3), arxiv="2301.00003")
SHORT = work("Barn Owls", [ANN], prose(4), arxiv="2301.00004")
SEARCHES = {
    "a bare title": (work(OWLS.lower()), [BAT, OWL], [OWL]),
    "a bare abstract": (work(abstract=revised(1, 7)), [BAT, OWL, NAMESAKE], [OWL]),
    "authors choose between namesakes": (work(OWLS, ["A. Lee"]), [NAMESAKE, OWL], [OWL]),
    "a short title and its author": (work("Barn Owls", [ANN]), [SHORT], [SHORT]),
    "no results": (work(OWLS), [], []),
    "namesakes": (work(OWLS), [OWL, NAMESAKE], []),
    "other authors": (work(OWLS, [ANN]), [NAMESAKE], []),
    "a like title": (work(f"{OWLS} Again"), [OWL], []),
    "a short title alone": (work("Barn Owls"), [SHORT], []),
    "its erratum": (work(abstract=prose(1)), [work(f"Erratum: {OWLS}", [ANN], "A figure was wrong.")], []),
}


@pytest.mark.parametrize(("paper", "results", "expected"), SEARCHES.values(), ids=SEARCHES)
def test_a_search_result_is_taken_only_on_the_evidence_for_a_merge(paper, results, expected):
    assert matches(paper, results) == expected
