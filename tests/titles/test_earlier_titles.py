"""What was stored while a paper had another derived title goes on working. The abstracts are invented."""

import pytest

from generator.text import RichText
from tests.catalog.library import Library, addresses, prose

OWLS = {
    "abstract": "Owl call counts are noisy. Owl call counts guide forestry. "
    "We observe that owl call counts drift upwards when volunteers grow more experienced. " + prose(1, 2)
}
MOTHS = {"abstract": "We present MothNet, a network that counts moths at a lamp. " + prose(2, 2)}
EARLIER, NOW = "Noisy Owl Counts", "Owl Call Counts Drift Upwards When Volunteers Grow More Experienced"


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "project")


def build_earlier(library, monkeypatch, save):
    """The owls' paper as published under its earlier title."""

    def add_earlier_title(papers, workers):
        papers[0].title, papers[0].title_derived = RichText.literal(EARLIER), True

    with monkeypatch.context() as patch:
        patch.setattr("tests.catalog.library.add_titles", add_earlier_title)
        (paper,) = library.build([OWLS], save=save)
    return paper


def test_a_ledger_keeps_the_address(library, monkeypatch):
    earlier = build_earlier(library, monkeypatch, save=True)
    assert earlier.id.startswith("noisy-owl")
    for _ in range(2):
        assert addresses(library.build([OWLS])) == {earlier.id: NOW}


@pytest.mark.parametrize("with_ledger", [True, False])
def test_a_correction_finds_the_earlier_id(library, monkeypatch, with_ledger):
    earlier = build_earlier(library, monkeypatch, save=with_ledger)
    library.correct(f"papers:\n- {{match: {earlier.id}, set: {{year: 2020}}}}")
    assert ({paper.title.plain for paper in library.build([OWLS, MOTHS]) if paper.year}, library.problems) == (
        {NOW},
        [],
    )


@pytest.mark.parametrize("name", ["Owl Call Counts", "{title: owl call counts}"])
def test_a_correction_finds_a_title_that_no_longer_wins(library, name):
    library.correct(f"papers:\n- {{match: {name}, set: {{year: 2020}}}}")
    assert ({paper.title.plain for paper in library.build([OWLS, MOTHS]) if paper.year}, library.problems) == (
        {NOW},
        [],
    )


def test_a_title_that_cannot_be_derived_changes_nothing_and_gets_a_suggestion(library):
    library.correct(f"papers:\n- {{match: {EARLIER}, hide: true}}\n- {{match: Bat Roost Maps, hide: true}}")
    assert len(library.build([OWLS, MOTHS])) == 2
    assert library.problems == [
        f"corrections.yml:2: no paper matches '{EARLIER}'; did you mean '{NOW}'?",
        "corrections.yml:3: no paper matches 'Bat Roost Maps'",
    ]


def test_a_title_that_two_papers_could_have_had_changes_neither(library):
    other = {
        "abstract": "Owl call counts are late. Owl call counts matter. We propose a thermal filter for nest cameras. "
        + prose(3)
    }
    library.correct("papers:\n- {match: Owl Call Counts, hide: true}")
    assert len(library.build([OWLS, other])) == 2
    assert "no paper matches 'Owl Call Counts'; did you mean" in library.problems[0]
