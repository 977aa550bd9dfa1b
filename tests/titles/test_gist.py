"""The sentence under a derived title. Every abstract written here is invented."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.enrich.titles import add_titles
from generator.enrich.titles.derive import LONGEST_GIST, derive
from generator.model.paper import Paper
from generator.runtime import Cache, Workers
from generator.text import RichText


def gist_of(abstract):
    return derive(RichText.parse(abstract)).gist


@pytest.mark.parametrize(
    ("before", "gist", "after"),
    [
        ("Owls hide. ", "We release a set of over 12,000 owl calls (e.g. hoots).", " We also study moth wing scales."),
        ("We study barn owl nest counts. ", "We present OwlNet, a detector for nocturnal birds.", " OwlNet is fast."),
        ("Owls hide. We address this problem. ", "We propose a thermal filter for nest cameras.", ""),
        ("Can owls count? ", "This paper shows that barn owls track three mice.", " Code: https://example.org/owls"),
        ("Background: Owls hide. Methods: ", "We tagged forty barn owls near Oslo.", " Results: Most stayed."),
        ("", "Soil moisture was measured over ten years.", " It fell."),
        ("猫头鹰很难被发现。", "本文研究了城市灯光对猫头鹰捕食的影响。", "结果很清楚。"),
        ("Les chouettes se cachent. ", "Nous proposons une méthode de comptage des chouettes.", " Elle est rapide."),
    ],
)
def test_the_gist_is_the_sentence_about_the_work_word_for_word(before, gist, after):
    assert gist_of(before + gist + after) == gist


def test_markup_is_made_readable():
    assert gist_of(r"We present **Hoot**, an $\alpha$-stable tracker.") == "We present Hoot, an α-stable tracker."


def test_a_long_sentence_stops_at_a_clause_outside_brackets():
    start = "We propose a tracker for " + "very " * 35 + "quiet owls"
    assert gist_of(f"{start}, tested on farms (barns, {'sheds, ' * 30}lofts).") == f"{start}…"


@settings(max_examples=100, deadline=None, derandomize=True)
@given(
    st.lists(st.sampled_from(["We propose", "owls " * 30, "(", ")", ",", ".", "?", "鸟" * 200, "\n\n"])).map(" ".join)
)
def test_any_gist_is_short_and_stands_in_its_abstract(abstract):
    gist = gist_of(abstract)
    assert len(gist) <= LONGEST_GIST
    assert gist.removesuffix("…") in " ".join(RichText.parse(abstract).readable().split())


def test_only_a_derived_title_has_a_gist_and_the_cache_keeps_it(tmp_path):
    abstract = RichText.parse("Owls hide. We present OwlNet, a detector for nocturnal birds.")
    for _ in range(2):
        papers = [Paper(title=RichText.parse("Owls"), abstract=abstract), Paper(abstract=abstract)]
        add_titles(papers, Workers(cache=Cache(tmp_path)))
        assert [paper.gist for paper in papers] == [None, "We present OwlNet, a detector for nocturnal birds."]
