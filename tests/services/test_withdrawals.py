"""Papers withdrawn from arXiv. All the papers and notices are invented."""

import json

import pytest

from tests.readers.reading import read_file
from tests.services.stand_ins import feed, preprint

ABSTRACT = "We count owls at night."
NOTICE = "This paper has been withdrawn by the authors. The owls in Table 2 were counted twice."


def status_and_abstract(work):
    return work.status, work.abstract.plain


def read_entry(folder, **changes):
    (record,) = read_file(folder, "a.atom", feed([preprint(1, **changes)], 1).body).records
    return status_and_abstract(record)


@pytest.mark.parametrize(
    ("summary", "abstract"),
    [
        (NOTICE, ""),
        ("Withdrawn.", ""),
        ("This article is withdrawn from consideration because of a miscount.", ""),
        ("The paper was withdrawn from publication by its authors.", ""),
        ("Paper withdrawn due to a miscount.", ""),
        ("The manuscript is temporarily withdrawn while we recount.", ""),
        ("arXiv admin note: This version has been removed by arXiv administrators.", ""),
        ("Owing to a miscount, we have decided to withdraw this paper.", ""),
        (f"{ABSTRACT} {NOTICE}", ABSTRACT),
        (f"{NOTICE} Original abstract: {ABSTRACT}", ABSTRACT),
    ],
)
def test_a_notice_in_the_abstract_becomes_the_status(tmp_path, summary, abstract):
    assert read_entry(tmp_path, abstract=summary) == ("Withdrawn", abstract)


@pytest.mark.parametrize(
    "comment",
    [
        NOTICE,
        "9 pages; withdrawn",
        "Withdrawn pending a recount",
        "We found a miscount. The paper is withdrawn",
        "Lemma 2 is wrong, so we withdraw it",
    ],
)
def test_a_notice_in_the_comment_leaves_the_abstract(tmp_path, comment):
    assert read_entry(tmp_path, abstract=ABSTRACT, comment=comment) == ("Withdrawn", ABSTRACT)


@pytest.mark.parametrize(
    ("abstract", "comment"),
    [
        ("Papers withdrawn from arXiv are seldom studied. If an error is found, the paper is withdrawn.", ""),
        ("Withdrawn preprints are still cited. In this paper withdrawn ones are counted.", "40 withdrawn papers"),
        ('We search for "This paper has been withdrawn" in comments.', ""),
        ("Withdrawal of food makes owls hunt by day.", "Withdrawn from OwlConf 2024"),
        (ABSTRACT, "This paper was withdrawn from consideration at OwlConf 2024"),
        (ABSTRACT, "An earlier version of this paper was withdrawn; this one mends the proof"),
    ],
)
def test_other_talk_of_withdrawal_changes_nothing(tmp_path, abstract, comment):
    assert read_entry(tmp_path, abstract=abstract, comment=comment) == (None, abstract)


def test_the_notice_is_known_in_rss_and_at_datacite(tmp_path):
    item = f"<title>Owls</title><link>https://arxiv.org/abs/2401.00001</link><description>{NOTICE}</description>"
    work = {
        "doi": "10.48550/arXiv.2401.00001",
        "titles": [{"title": "Owls"}],
        "descriptions": [{"description": NOTICE, "descriptionType": "Abstract"}],
    }
    for name, text in {
        "a.xml": f"<rss><channel><item>{item}</item></channel></rss>",
        "a.json": json.dumps(work),
    }.items():
        assert status_and_abstract(read_file(tmp_path, name, text).records[0]) == ("Withdrawn", "")


@pytest.mark.parametrize("source", [{"arxiv": "cat:cs.SD"}, "ids.txt"], ids=["followed", "listed"])
def test_a_paper_that_is_withdrawn_later_stays_with_its_abstract(owner, source):
    owner.write("ids.txt", "2401.00001\n")
    owner.configure(source)
    for abstract in (ABSTRACT, NOTICE, NOTICE):
        owner.arxiv.papers = [preprint(1, abstract=abstract)]
        owner.fetch(refresh=True)
    assert list(map(status_and_abstract, owner.papers())) == [("Withdrawn", ABSTRACT)]


def test_a_withdrawn_paper_can_be_added(owner):
    owner.arxiv.papers = [preprint(1, abstract=NOTICE)]
    owner.add("2401.00001")
    assert list(map(status_and_abstract, owner.papers())) == [("Withdrawn", "")]


def test_a_paper_that_the_owner_lists_at_a_venue_is_not_withdrawn_with_its_preprint(owner):
    owner.write("a.csv", f"title,venue,arxiv\n{preprint(1)['title']},OwlConf,arXiv:2401.00001\n")
    owner.configure("a.csv", {"arxiv": "cat:cs.SD"}, complete=True)
    owner.arxiv.papers = [preprint(1, abstract=NOTICE)]
    owner.fetch()
    assert [(paper.venue, paper.status) for paper in owner.papers()] == [("OwlConf", None)]


def test_a_notice_that_was_saved_as_an_abstract_is_mended_without_a_fetch(owner):
    row = {"title": "Owls", "abstract": NOTICE, "venue": "arXiv", "arxiv": "2401.00001"}
    owner.write("fetched/arxiv-owls.jsonl", f'{{"paperindex_fetched": 1}}\n{json.dumps(row)}\n')
    owner.configure({"arxiv": "cat:cs.SD", "name": "owls"})
    assert list(map(status_and_abstract, owner.papers())) == [("Withdrawn", "")]
