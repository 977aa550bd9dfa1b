"""Bare ids in sources, and `paperindex add`."""

import pytest

from generator.model.identifiers import bare_id
from generator.model.problem import InputError
from tests.services.server import BOT_CHECK, Answer
from tests.services.stand_ins import article, feed, preprint


@pytest.fixture
def owner(owner):
    owner.arxiv.papers = [preprint(number) for number in range(1, 6)]
    owner.crossref.works = [article(number) for number in range(1, 6)]
    return owner


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2401.00001v3", "arxiv:2401.00001"),
        (" arXiv: 2401.00001 ", "arxiv:2401.00001"),
        ("https://arxiv.org/pdf/2401.00001v2.pdf", "arxiv:2401.00001"),
        ("arxiv.org/abs/math.GT/0309136?context=x", "arxiv:math/0309136"),
        ("https://doi.org/10.48550/arXiv.2401.00001", "arxiv:2401.00001"),
        ("DOI:10.5555/Owl(1)2", "doi:10.5555/owl(1)2"),
        ("https://doi.org/10.5555%2Fowl", "doi:10.5555/owl"),
        ("https://publisher.example.org/doi/pdf/10.5555/owl?x=1", "doi:10.5555/owl"),
        ("2413.00001", None),
        ("Comment on 2401.00001", None),
        ("10.5555/owl considered harmful", None),
        ("https://example.org/2401.00001", None),
    ],
)
def test_what_counts_as_an_id(text, expected):
    assert bare_id(text) == expected


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("ids.txt", "# To read\n2401.00001\n\n- https://doi.org/10.5555/owl.1  # later\n"),
        ("ids.csv", "2401.00001\r\n10.5555/owl.1\r\n"),
        ("ids.csv", "id,category\n2401.00001,A\n10.5555/owl.1,B\n"),
        ("ids.csv", "arxiv,doi\n2401.00001,\n,10.5555/owl.1\n"),
        ("ids.csv", "Our reading list,\n\narxiv,doi\n2401.00001,\n,10.5555/owl.1\n"),
        ("ids.csv", "title,url\n2401.00001,\n,https://doi.org/10.5555/owl.1\n"),
        ("ids.json", '["2401.00001", {"doi": "10.5555/owl.1"}]'),
        ("ids.bib", "@misc{a, eprint={2401.00001}, archiveprefix={arXiv}}\n@misc{b, doi={10.5555/owl.1}}"),
    ],
)
def test_bare_ids_are_reported_until_they_are_fetched(owner, name, text):
    owner.write(f"papers/{name}", text)
    owner.write("papers/own.csv", "title\nOur Own Paper on Owls\n")
    assert [paper.title.plain for paper in owner.papers()] == ["Our Own Paper on Owls"]
    complaints = owner.complaints()
    assert len(complaints) == 2 and all("has not been looked up yet; run `paperindex fetch`" in c for c in complaints)
    owner.fetch()
    assert [paper.title.plain for paper in owner.papers()[:2]] == [preprint(1)["title"], article(1)["title"][0]]
    assert not owner.complaints()
    owner.fetch()
    assert not owner.server.asked


def test_a_list_may_have_a_heading_and_a_line_that_is_no_id_is_reported(owner):
    owner.write("papers/ids.txt", "OwlConf 2025\n2401.00001\n2401.00002\n2401.003\n")
    owner.fetch()
    assert [(paper.venue, paper.year, paper.date) for paper in owner.papers()] == [("OwlConf", 2025, None)] * 2
    assert owner.complaints() == ["warning: papers/ids.txt:4: this line '2401.003' is not an arXiv id or a DOI"]


def test_ids_are_batched_and_compared_with_what_arrives(owner):
    owner.arxiv.papers, owner.arxiv.page_size = [preprint(number) for number in range(1, 121)], 60
    owner.write("papers/ids.txt", "\n".join(f"2401.{number:05}" for number in range(1, 122)))
    owner.server.faults = [feed([], 0)]
    assert "no service knows arxiv:2401.00121" in owner.fetch()
    assert [asked.query["id_list"].count(",") + 1 for asked in owner.server.asked] == [100, 100, 40, 21, 1]
    assert len(owner.papers()) == 120


def test_a_malformed_id_does_not_spoil_its_batch(owner):
    owner.arxiv.malformed = {"0101.00001"}
    owner.add("2401.00001", "0101.00001", "2401.00002", fails=True)
    assert len(owner.papers()) == 2


@pytest.mark.parametrize(
    ("identifier", "wrong"),
    [("2401.00001", feed([preprint(2)], 1)), ("10.5555/owl.1", Answer({"message": article(2)}))],
)
def test_another_paper_than_was_asked_for_is_refused(owner, identifier, wrong):
    owner.server.faults = [wrong]
    assert "sent" in owner.add(identifier, fails=True)
    assert not owner.saved()


def test_dois_go_to_crossref_together_and_then_to_datacite(owner, monkeypatch):
    monkeypatch.setenv("PAPERINDEX_CONTACT", "keeper@example.org")
    owner.add("10.5555/owl.1", "10.5555/owl.2", "10.5281/zenodo.7")
    paths = [asked.path for asked in owner.server.asked]
    assert paths == ["/crossref/works", "/crossref/works/10.5281/zenodo.7", "/datacite/dois/10.5281/zenodo.7"]
    assert all("mailto:keeper@example.org" in asked.headers["User-Agent"] for asked in owner.server.asked)
    first, _, data = owner.papers()
    assert (first.venue, first.date, first.volume) == ("Journal of Invented Owls", "2023-05-17", "12")
    assert (data.title.plain, data.authors[0].text, data.year) == ("Ten Thousand Invented Hoots", "Di Otus", 2022)
    assert "@" not in owner.saved()["lookups.jsonl"]


def test_publishers_abstracts_are_a_separate_choice(owner):
    owner.add("10.5555/owl.1")
    without = owner.saved()
    assert not owner.papers()[0].abstract and '"abstract"' not in without["lookups.jsonl"]
    owner.configure(publisher_abstracts=True)
    owner.fetch()
    assert owner.papers()[0].abstract
    owner.configure()
    assert not owner.papers()[0].abstract
    owner.fetch()
    assert owner.saved().keys() == without.keys() and '"abstract"' not in owner.saved()["lookups.jsonl"]


def test_an_unknown_id_is_remembered_for_a_week_but_a_failure_is_not(owner):
    owner.write("papers/ids.txt", "2401.00001\n2401.00009\n")
    owner.server.faults = [BOT_CHECK]
    owner.fetch(fails=True)
    owner.fetch()
    assert "no service knew arxiv:2401.00009 on 2026-06-01" in owner.complaints()[0]
    owner.arxiv.papers.append(preprint(9))
    owner.today = "2026-06-07"
    owner.fetch()
    assert not owner.server.asked
    owner.today = "2026-06-08"
    owner.fetch()
    assert len(owner.papers()) == 2


def test_a_paper_once_found_survives_a_service_that_forgets_it(owner):
    owner.add("2401.00001")
    saved, owner.arxiv.papers = owner.saved(), []
    owner.fetch(refresh=True)
    assert owner.server.asked and owner.saved() == saved


def test_a_service_that_is_down_is_not_asked_about_every_doi(owner):
    owner.write("papers/ids.txt", "\n".join(["2401.00001", *(f"10.5555/x{number}" for number in range(100))]))
    owner.server.routes["crossref"] = lambda asked: BOT_CHECK
    owner.fetch(fails=True)
    assert len(owner.server.asked) == 3 and len(owner.papers()) == 1


def test_look_ups_are_dropped_with_their_ids_but_not_while_a_file_is_broken(owner):
    owner.write("papers/a.txt", "2401.00001")
    owner.write("papers/b.json", '["2401.00002"]')
    owner.fetch()
    owner.write("papers/b.json", '["2401.00002"')
    owner.fetch()
    assert "2401.00002" in owner.saved()["lookups.jsonl"]
    (owner.root / "papers/b.json").unlink()
    owner.fetch()
    assert "2401.00002" not in owner.saved()["lookups.jsonl"]


def test_adding_twice_adds_once_and_a_new_category_is_kept(owner):
    assert "Added to papers/added-papers.csv" in owner.add("2401.00001", "arXiv:2401.00001v2", categories=["Sound"])
    assert "Already here" in owner.add("2401.00001", categories=["sound"])
    owner.add("2401.00001", categories=["Law, Ethics", "=Sound, too"])
    assert not owner.server.asked
    (paper,) = owner.papers()
    assert sorted(paper.categories) == ["=Sound, too", "Law, Ethics", "Sound"] and len(paper.records) == 2


def test_a_paper_that_the_sources_have_is_not_looked_up(owner):
    owner.write("papers/own.csv", "title,arxiv\nOur Name for It,2401.00001\n")
    assert "Already here: arxiv:2401.00001 Our Name for It" in owner.add("2401.00001")
    assert not owner.server.asked and not owner.saved()


def test_the_rest_are_added_when_one_id_is_unknown(owner):
    assert "doi:10.5555/none was not added: no service knows it" in owner.add("10.5555/none", "2401.00001", fails=True)
    assert len(owner.papers()) == 1 and not owner.complaints() and "none" not in owner.saved()["lookups.jsonl"]


def test_mistakes_are_refused_before_anything_is_asked(owner):
    owner.configure(categories=[{"Birds": ["Owls"]}])
    with pytest.raises(InputError, match="'owl paper' is not an arXiv id"):
        owner.add("2401.00001", "owl paper")
    with pytest.raises(InputError, match="unknown category 'Owl'; did you mean 'Owls'"):
        owner.add("2401.00001", categories=["Owl"])
    assert not owner.server.asked and not (owner.root / "papers").exists()


def test_add_keeps_every_byte_of_a_list_that_the_owner_has_edited(owner):
    edited = "\ufeffCategory;My notes;DOI;arXiv\r\n# read these first\r\nSound;good;;arXiv:2401.00001"
    owner.write("papers/added-papers.csv", edited)
    owner.add("10.5555/owl.1", categories=["Voles"])
    assert (owner.root / "papers/added-papers.csv").read_bytes().decode() == edited + "\r\nVoles;;10.5555/owl.1;\r\n"
    owner.write("papers/added-papers.csv", "title\nSomething else\n")
    with pytest.raises(InputError, match="with the columns doi, arxiv, category"):
        owner.add("2401.00002")


def test_the_last_added_paper_can_be_taken_out_again(owner):
    owner.write("papers/own.csv", "title\nOur Own Paper on Owls\n")
    owner.write("papers/added-papers.csv", "doi,arxiv,category\n")
    assert not owner.complaints()


def test_without_a_plain_folder_the_list_goes_beside_the_options_which_stay_untouched(owner):
    owner.write("talks/a.csv", "title\nOur Own Talk on Owls\n")
    owner.configure({"path": "talks", "venue": "OwlConf"})
    options = (owner.root / "mkdocs.yml").read_bytes()
    assert "Added to added-papers.csv" in owner.add("2401.00001")
    assert [paper.venue for paper in owner.papers()] == ["arXiv", "OwlConf"]
    assert (owner.root / "mkdocs.yml").read_bytes() == options


def test_an_edit_that_is_saved_while_add_waits_is_kept(owner):
    def edit(answer):
        owner.write("papers/added-papers.csv", "category,arxiv,doi\nMine,arXiv:2401.00001,\n")
        return answer

    owner.add("2401.00001")
    owner.server.faults = [edit]
    owner.add("2401.00002")
    text = (owner.root / "papers/added-papers.csv").read_text("utf-8")
    assert text == "category,arxiv,doi\nMine,arXiv:2401.00001,\n,arXiv:2401.00002,\n"


def test_an_abstract_is_not_lost_when_a_service_sends_none(owner):
    owner.configure(publisher_abstracts=True)
    owner.add("10.5555/owl.1")
    abstract = owner.papers()[0].abstract
    owner.crossref.works = [article(1, abstract=None)]
    owner.fetch(refresh=True)
    assert abstract and owner.papers()[0].abstract == abstract


SERIES, BOOK = "Invented Bird Studies", "Owls of the Lowlands"
NOTES = "Lecture Notes in Ornithology"


@pytest.mark.parametrize(
    ("kind", "details", "expected"),
    [
        (
            "book-chapter",
            {"container-title": [SERIES, BOOK]},
            {"venue": BOOK, "booktitle": BOOK, "book_series": SERIES},
        ),
        ("proceedings-article", {"container-title": [BOOK, NOTES]}, {"venue": BOOK, "book_series": NOTES}),
        ("book-chapter", {"container-title": [NOTES]}, {"venue": None, "book_series": NOTES}),
        ("book-chapter", {"container-title": [BOOK]}, {"venue": BOOK, "book_series": None}),
        ("monograph", {"container-title": [SERIES]}, {"venue": None, "book_series": SERIES}),
        ("journal-article", {"container-title": ["Owl Letters", "Owl Lett"]}, {"venue": "Owl Letters"}),
        ("posted-content", {"institution": [{"name": "bioRxiv"}], "group-title": "Ecology"}, {"venue": "bioRxiv"}),
        ("posted-content", {"group-title": "SSRN"}, {"venue": "SSRN", "kind": "preprint"}),
        ("posted-content", {"group-title": "Ecology"}, {"venue": None}),
        ("posted-content", {"DOI": "10.26434/invented.1"}, {"venue": "ChemRxiv"}),
        ("journal-article", {"article-number": "e417"}, {"pages": "e417"}),
        ("journal-article", {"article-number": "417", "page": "1-9"}, {"pages": "1-9"}),
    ],
)
def test_where_crossref_says_that_a_work_appeared(owner, kind, details, expected):
    work = article(1, type=kind) | {"container-title": []} | details
    owner.crossref.works = [work]
    owner.add(work["DOI"])
    (paper,) = owner.papers()
    assert {name: getattr(paper, name) for name in expected} == expected
