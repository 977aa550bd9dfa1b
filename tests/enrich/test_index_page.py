"""The index of topics. Every paper is invented."""

import re
from xml.etree import ElementTree

import pytest

RECORDS = [
    {"title": "Owls at Fenwick"},
    {"title": "Owls at Harlow"},
    {"title": "Auks at Jura"},
    {"title": "Wrens at Kent", "categories": ["Birds > Wrens"]},
    {"title": "Wrens at Lorn", "categories": ["Birds > Wrens"]},
]


@pytest.fixture(scope="module")
def site(make_site, tmp_path_factory):
    root = tmp_path_factory.mktemp("birds")
    (root / "topics.yml").write_text("builtin: false\ntopics: {Owls: [owls], Auks: [auks], Wrens: [wrens]}\n")
    return make_site(RECORDS, root, {"map": False})


def linked(html):
    return re.findall(r"topics/(owls|auks|wrens)\.html", html)


def test_a_topic_with_one_paper_is_in_the_background(site):
    cards, singles = (site / "topics/index.html").read_text("utf-8").split('id="single-papers"')
    assert (linked(cards), linked(singles)) == (["owls"], ["auks"])
    assert "Auks at Jura" in (site / "topics/auks.html").read_text("utf-8")


def test_a_topic_that_repeats_a_category_is_not_shown_but_keeps_its_page(site):
    assert "wrens" not in linked((site / "topics/index.html").read_text("utf-8"))
    assert "wrens" not in linked((site / "index.html").read_text("utf-8"))
    assert "Wrens at Kent" in (site / "topics/wrens.html").read_text("utf-8")


def test_a_former_topic_keeps_its_address_and_an_empty_feed(make_site, tmp_path):
    (tmp_path / "topics.yml").write_text("topics: {Night Birds: [owls]}\n")
    make_site(RECORDS, tmp_path, {"map": False})
    (tmp_path / "topics.yml").write_text("topics: {Owls: [owls]}\n")
    site = make_site(RECORDS, tmp_path, {"map": False})
    assert "index.html" in (site / "topics/night-birds.html").read_text("utf-8")
    feed = ElementTree.parse(site / "topics/night-birds.xml")
    assert feed.find("{*}updated") is not None
    assert feed.findall("{*}entry") == []
