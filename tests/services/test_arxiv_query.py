import pytest

from generator.services import arxiv
from tests.services.server import BOT_CHECK, Answer, cut_off, halved
from tests.services.stand_ins import arxiv_error, feed, preprint


@pytest.fixture
def owner(owner):
    owner.configure({"arxiv": "cat:cs.SD"})
    owner.arxiv.papers, owner.arxiv.page_size = [preprint(number) for number in range(1, 31)], 10
    return owner


def numbers(owner):
    return sorted(int(paper.arxiv[5:]) for paper in owner.papers())


def test_papers_accumulate_and_later_fetches_ask_only_for_recent_ones(owner):
    assert "30 papers (all new)" in owner.fetch()
    assert owner.server.gaps() == [3, 3]
    owner.arxiv.papers = [preprint(number) for number in range(20, 33)]
    assert "32 papers (was 30)" in owner.fetch()
    queries = {asked.query["search_query"] for asked in owner.server.asked}
    assert queries == {"(cat:cs.SD) AND submittedDate:[202401010930 TO 299912312359]"}
    assert numbers(owner) == list(range(1, 33))
    paper = owner.papers()[0]
    assert (paper.venue, paper.date, paper.abstract.plain) == ("arXiv", "2024-01-02", preprint(1)["abstract"])


def test_a_paper_that_moderators_held_back_is_not_missed(owner):
    late = owner.arxiv.papers.pop(6)
    owner.fetch()
    owner.arxiv.papers.append(late)
    owner.fetch()
    assert 7 in numbers(owner)


def test_a_quiet_day_is_no_error_and_changes_no_file(owner):
    owner.fetch()
    saved, owner.today = owner.saved(), "2026-06-02"
    assert "unchanged" in owner.fetch()
    owner.arxiv.papers = []
    assert "unchanged" in owner.fetch()
    assert owner.saved() == saved


def test_the_limit_says_how_far_back_to_start(owner):
    owner.configure({"arxiv": "cat:cs.SD", "limit": 3})
    assert "note: arxiv: cat:cs.SD: took the newest 3 of 30" in owner.fetch()
    owner.fetch()
    assert numbers(owner) == [28, 29, 30]
    owner.arxiv.papers += map(preprint, range(31, 46))
    owner.fetch()
    assert numbers(owner) == list(range(28, 46))
    owner.configure({"arxiv": "cat:cs.SD", "limit": 25})
    owner.fetch()
    assert numbers(owner) == list(range(21, 46))


@pytest.mark.parametrize("fault", [feed([], 30), feed([], 0), cut_off, halved, Answer("", 503), Answer("", 406)])
def test_a_page_that_fails_once_is_asked_for_again(owner, fault):
    owner.server.faults = [None, fault]
    owner.fetch()
    assert len(numbers(owner)) == 30


@pytest.mark.parametrize("fault", [BOT_CHECK, feed([], 30), halved, Answer("Rate exceeded."), Answer("<feed/>")])
def test_a_lasting_fault_loses_nothing(owner, fault):
    owner.fetch()
    saved, owner.server.faults = owner.saved(), [fault] * 4
    assert "error: arxiv: cat:cs.SD: arXiv " in owner.fetch(fails=True)
    assert owner.saved() == saved


def test_a_refused_query_gives_arxivs_reason(owner):
    owner.server.faults = [arxiv_error("unbalanced brackets")]
    assert "unbalanced brackets" in owner.fetch(fails=True)
    assert not owner.saved()


def test_an_interrupted_fetch_goes_on_where_it_stopped(owner):
    def interrupt(label, done, total):
        if done == 30:
            raise KeyboardInterrupt

    owner.progress = interrupt
    with pytest.raises(KeyboardInterrupt):
        owner.fetch()
    assert numbers(owner) == list(range(11, 31))
    del owner.progress
    owner.arxiv.papers += [preprint(31), preprint(32)]
    owner.fetch()
    assert owner.server.asked[0].query["start"] == "20"
    assert numbers(owner) == list(range(1, 33))


def test_an_empty_page_on_resuming_is_not_taken_for_the_end(owner):
    owner.server.faults = [None, BOT_CHECK, feed([], 0)]
    owner.fetch(fails=True)
    owner.fetch()
    assert len(numbers(owner)) == 30


def test_two_sources_cannot_share_a_file(owner):
    owner.configure({"arxiv": "cat:cs.SD", "name": "owls"}, {"arxiv": "ti:bats", "name": "owls"})
    assert "give this one a 'name' of its own" in owner.fetch(fails=True)


def test_a_failure_halfway_leaves_no_gap_for_good(owner):
    owner.fetch()
    owner.arxiv.papers += map(preprint, range(31, 61))
    owner.server.faults = [None, BOT_CHECK]
    owner.fetch(fails=True)
    owner.fetch()
    assert numbers(owner) == list(range(1, 61))


def test_a_named_source_keeps_its_papers_when_its_query_changes(owner):
    owner.configure({"arxiv": "cat:cs.SD", "name": "owls"})
    owner.fetch()
    owner.arxiv.papers.append(preprint(0, title="Snowy Visitors"))
    owner.configure({"arxiv": "ti:snowy", "name": "owls"})
    owner.fetch()
    assert len(numbers(owner)) == 31 and list(owner.saved()) == ["arxiv-owls.jsonl"]


def test_the_file_of_a_dropped_source_is_pointed_out_and_can_be_kept(owner):
    owner.fetch()
    (name,) = owner.saved()
    owner.configure({"arxiv": "ti:nothing"})
    said = owner.fetch()
    assert f"fetched/{name}: no source reads this" in said and "found no papers" in said
    owner.configure({"arxiv": "ti:nothing"}, f"fetched/{name}")
    assert len(numbers(owner)) == 30 and not owner.complaints()


def test_no_address_in_a_record_is_requested(owner, other_server):
    owner.configure({"arxiv": "cat:cs.SD"}, complete=True)
    owner.arxiv.papers = [preprint(1, pdf=f"{other_server.url}/paper.pdf", authors=[])]
    owner.fetch()
    assert other_server.url in owner.papers()[0].links[0].url
    assert not other_server.asked


def page_of(newest, total=30):
    return feed([preprint(number) for number in range(newest, newest - 10, -1)], total)


@pytest.mark.parametrize("repeat", [page_of(30), page_of(25)], ids=["whole", "in part"])
def test_a_repeated_page_loses_no_paper(owner, repeat):
    owner.server.faults = [None, repeat]
    owner.fetch()
    assert numbers(owner) == list(range(1, 31))


def test_nor_does_one_that_is_still_repeated_in_the_next_run(owner):
    owner.server.faults = [page_of(30)] * 6
    assert "the same page twice" in owner.fetch(fails=True)
    owner.fetch()
    assert numbers(owner) == list(range(1, 31))


def test_papers_announced_between_two_pages_are_no_fault(owner):
    def announce(answer):
        owner.arxiv.papers += [preprint(31), preprint(32)]
        return answer

    owner.server.faults = [announce]
    owner.fetch()
    owner.fetch()
    assert numbers(owner) == list(range(1, 33))


@pytest.mark.parametrize(
    ("written", "sent"),
    [
        ("au:van_dam", 'au:"van dam"'),
        ('cat:cs.SD AND (au:van_dam OR abs:"au:a_b")', 'cat:cs.SD AND (au:"van dam" OR abs:"au:a_b")'),
    ],
)
def test_an_authors_joined_name_keeps_matching(owner, written, sent):
    owner.configure({"arxiv": written})
    owner.arxiv.papers.append(preprint(31, authors=["Ann van Dam"]))
    owner.fetch()
    owner.arxiv.papers.append(preprint(32, authors=["Ann van Dam"]))
    owner.fetch()
    assert owner.server.asked[0].query["search_query"].startswith(f"({sent}) AND ")
    assert numbers(owner) == [31, 32]


@pytest.mark.parametrize("failing_request", [None, 1, 2, 3])
def test_more_papers_than_arxiv_pages_through_are_taken_by_date(owner, monkeypatch, failing_request):
    monkeypatch.setattr(arxiv, "REACH", 12)
    owner.arxiv.reach = 12
    owner.configure({"arxiv": "cat:cs.SD", "limit": 27})
    if failing_request:
        owner.server.faults = [*[None] * failing_request, BOT_CHECK]
        owner.fetch(fails=True)
    assert "took the newest 27 of 30" in owner.fetch()
    assert numbers(owner) == list(range(4, 31))
    owner.arxiv.papers += map(preprint, range(31, 61))
    owner.fetch()
    assert numbers(owner) == list(range(4, 61))
