"""Europe PMC as a live source. All the papers and people are invented."""

import pytest

from tests.services.server import BOT_CHECK, Answer, halved
from tests.services.stand_ins import medline


@pytest.fixture
def follower(owner):
    owner.configure({"europepmc": "owl AND song", "limit": 5})
    owner.europepmc.results = [medline(1)]
    return owner


def test_a_record_is_read_whole(follower):
    assert follower.fetch() == "europepmc: owl AND song: 1 paper (all new)"
    (paper,) = follower.papers()
    assert paper.title.plain == medline(1)["title"][:-1]
    assert (paper.authors[0].text, paper.venue, paper.kind) == ("Flo Ninox", "Invented Avian Medicine", "journal")
    assert (paper.date, paper.volume, paper.issue, paper.doi) == ("2025-03-04", "30", "3", "10.5555/med.1")
    assert paper.abstract.plain.startswith("Objective: ") and ". Results: " in paper.abstract.plain
    assert "https://pubmed.ncbi.nlm.nih.gov/90000001/" in [link.url for link in paper.links]
    assert "example.org" not in repr(follower.saved())
    assert not follower.complaints()


@pytest.mark.parametrize(
    ("licence", "is_open"),
    [("cc by", True), ("cc0", True), ("CC-BY-SA", True), ("cc by-nc", False), ("cc by-nc-nd", False), (None, False)],
)
def test_an_abstract_is_saved_only_under_an_open_licence(follower, licence, is_open):
    follower.europepmc.results = [medline(1, license=licence)]
    follower.fetch()
    assert ("Objective" in repr(follower.saved())) == is_open


def test_papers_accumulate_over_pages_and_fetches(follower):
    follower.europepmc.results, follower.europepmc.page_size = [medline(n) for n in range(8)], 2
    assert "took the newest 5 of 8" in follower.fetch()
    saved = follower.saved()
    assert "unchanged" in follower.fetch() and follower.saved() == saved
    follower.europepmc.results.insert(0, medline(20))
    assert follower.fetch() == "europepmc: owl AND song: 6 papers (was 5)"
    follower.europepmc.results = [medline(n) for n in range(30, 40)]
    assert "raise 'limit'" in follower.fetch()
    follower.europepmc.results = []
    assert "now finds nothing" in follower.fetch()
    assert len(follower.papers()) == 11


EMPTY_PAGE = Answer({"hitCount": 4, "resultList": {"result": []}})


@pytest.mark.parametrize("fault", [BOT_CHECK, halved, EMPTY_PAGE, Answer({"errCode": 404, "errMsg": "Bad query"})])
def test_a_failure_replaces_nothing(follower, fault):
    follower.fetch()
    saved, follower.server.faults = follower.saved(), [fault] * 4
    assert "Europe PMC" in follower.fetch(fails=True)
    assert follower.saved() == saved


def test_preprints_and_notices(follower):
    server = {"source": "PPR", "id": "PPR9", "journalInfo": {}, "bookOrReportDetails": {"publisher": "bioRxiv"}}
    follower.europepmc.results = [
        medline(1, pubTypeList={"pubType": ["Retracted Publication", "Journal Article"]}),
        medline(2, commentCorrectionList={"commentCorrection": [{"type": "Erratum in", "id": "9"}]}),
        medline(3, doi="10.1101/2025.01.01.3", **server),
    ]
    assert "is marked 'Retracted'" in follower.fetch()
    papers = sorted(follower.papers(), key=lambda paper: paper.doi)
    assert [paper.editorial_notice for paper in papers] == [None, "Retracted", "Corrected"]
    assert (papers[0].venue, papers[0].kind) == ("bioRxiv", "preprint")
