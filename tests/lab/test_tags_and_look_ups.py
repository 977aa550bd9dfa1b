"""What a paper's page tells other sites, and what it asks them."""

from urllib.parse import parse_qs, urlsplit

import pytest

from generator.model.link import Link
from generator.model.name import Name
from generator.model.paper import Paper
from generator.pages.parts.citation_tags import citation_tags, linked_data
from generator.pages.parts.paper_page import look_up
from generator.text import RichText


@pytest.mark.parametrize(
    ("values", "outlet_tag", "work_type"),
    [
        ({"venue": "OWL"}, ("conference_title", "OWL"), "ScholarlyArticle"),
        ({"venue": "Owls", "issue": "3"}, ("journal_title", "Owls"), "ScholarlyArticle"),
        ({"venue": "arXiv"}, ("publisher", "arXiv"), "ScholarlyArticle"),
        ({"kind": "thesis", "venue": "PhD", "school": "Elm"}, ("dissertation_institution", "Elm"), "Thesis"),
        ({"kind": "report", "institution": "Elm"}, ("technical_report_institution", "Elm"), "Report"),
        ({"kind": "chapter", "booktitle": "Birds"}, ("inbook_title", "Birds"), "Chapter"),
        ({"kind": "book", "publisher": "Elm Press"}, ("publisher", "Elm Press"), "Book"),
        ({"kind": "other", "venue": "Talk", "venue_is_label": True}, None, "CreativeWork"),
    ],
)
def test_the_kind_of_work_is_that_of_the_exports(values, outlet_tag, work_type):
    paper = Paper(**values)
    tags = [tag for tag in citation_tags(paper, "", "", "") if tag[0] != "issue"]
    assert tags == ([outlet_tag] if outlet_tag else [])
    assert linked_data(paper, "Owls", "")["@type"] == work_type


def test_organisations_editors_and_dates_are_those_of_the_exports():
    names = (Name("Roe", "Ann"), Name("Owl Trust", is_group=True))
    paper = Paper(kind="book", authors=names, editors=names, year=2024, date="2023-05-01")
    tags = [("editor", "Ann Roe"), ("editor", "Owl Trust"), ("publication_date", "2024")]
    assert citation_tags(paper, "", "", "") == tags
    data = linked_data(paper, "Owls", "")
    assert [each["@type"] for each in data["editor"]] == ["Person", "Organization"] and "author" not in data


def query(title, abstract="", **values):
    address = look_up(Paper(title=RichText.parse(title), abstract=RichText.parse(abstract), **values))
    return address and parse_qs(urlsplit(address).query)["q"][0]


def test_only_a_paper_with_no_link_to_itself_is_looked_up():
    assert query("Owls", links=(Link("https://example.org/a", "paper"),)) is None
    assert query("Owls", links=(Link("https://example.org/a.pdf", "pdf", "Slides"),)) == "Owls"
    assert query('"Owls" & $x^2$ Bats?') == "Owls & Bats?"


@pytest.mark.parametrize(
    ("abstract", "phrase"),
    [
        ("Lately, owls of $k$ kinds hoot. We count them by night with two cheap microphones on a pole.", None),
        ("See https://example.org/a/b now. Owls hoot at night.", "Owls hoot at night"),
        ("我们研究猫头鹰，并用两个廉价麦克风在夜间统计它们的数量。", "并用两个廉价麦克风在夜间统计它们的数量"),
    ],
)
def test_a_derived_title_is_looked_up_by_a_phrase(abstract, phrase):
    expected = phrase or "We count them by night with two cheap microphones on"
    assert query("Made Up", abstract, title_derived=True) == f'"{expected}"'
