from collections import Counter, defaultdict
from itertools import combinations

import pytest

from generator.enrich.topics.key_phrases import topic_name
from tests.enrich.invented import enrich, field_biology_papers, learning_papers, paper, tagged, vocabulary_from


def test_another_field_gets_its_own_topics_though_it_says_protein_and_pruning():
    papers = field_biology_papers()
    topics = enrich(papers)
    assert all(topic.discovered for topic in topics)
    assert [each.topics[0] for each in papers] == ["Barn Owls"] * 4 + ["Coral Bleaching"] * 4 + ["Apple Orchard"] * 4


def test_each_half_of_a_mixed_collection_gets_its_kind_of_topic():
    learning, biology = learning_papers(), field_biology_papers()
    discovered = {topic.name for topic in enrich(learning + biology) if topic.discovered}
    assert all(each.topics and discovered.isdisjoint(each.topics) for each in learning)
    assert all(each.topics and discovered.issuperset(each.topics) for each in biology)


def test_a_lone_paper_is_named_by_its_keyword():
    found = tagged("A cohort from Harlow", "Kidney stones recurred in most.", ["Humans", "Kidney Stones/surgery"])
    assert found.evidence == {"Kidney Stones": ("Kidney stones",)}


def test_a_phrase_that_nearly_every_paper_has_is_no_topic():
    papers = [
        paper(f"{subject} in {place}: a scoping study", keywords=["scoping study", subject])
        for subject in ("Gout", "Asthma", "Malaria")
        for place in ("Fenwick", "Harlow", "Istria", "Jura", "Kent")
    ]
    enrich(papers)
    assert {each.topics[0] for each in papers} == {"Gout", "Asthma", "Malaria"}
    assert "Scoping Study" not in {name for each in papers for name in each.topics}


def test_chinese_papers_are_grouped():
    papers = [
        paper(f"{subject}：{place}", f"{subject}，{subject}。")
        for subject in ("珊瑚白化", "水稻育种")
        for place in "甲乙丙"
    ]
    assert {topic.name for topic in enrich(papers)} == {"珊瑚白化", "水稻育种"}


def test_discovery_can_be_turned_off_or_told_to_ignore_a_phrase(tmp_path):
    assert enrich(field_biology_papers(), vocabulary_from(tmp_path, "discover: false")) == []
    names = [topic.name for topic in enrich(field_biology_papers(), vocabulary_from(tmp_path, "ignore: [barn owls]"))]
    assert "Barn Owls" not in names
    assert "Coral Bleaching" in names


@pytest.mark.parametrize(
    ("wordings", "name"),
    [
        (["quality of life"], "Quality of Life"),
        (["fMRI signal"], "fMRI Signal"),
        (["SOCIAL NETWORKS"], "Social Networks"),
        (["FDG-PET"], "FDG-PET"),
        (["vitamin A"], "Vitamin A"),
        (["co-authorship", "coauthorship", "co-authorship"], "Co-Authorship"),
    ],
)
def test_names_are_in_title_case(wordings, name):
    assert topic_name(Counter(wordings)) == name


@pytest.mark.parametrize(
    ("title", "abstract", "keywords", "name"),
    [
        ("Fog hampers ferries", "Fog is thick. Fog is cold.", [], "Fog"),
        ("Non-cyclic tides", "Non-cyclic and non-cyclic again.", [], "Non-Cyclic Tides"),
        ("Gout patients", "Gout patients limp. Gout patients rest.", ["Gout"], "Gout"),
    ],
)
def test_a_lone_papers_topic_is_a_noun_phrase_and_its_authors_if_possible(title, abstract, keywords, name):
    assert tagged(title, abstract, keywords).topics == (name,)


PLACES = ("Fenwick", "Harlow", "Istria", "Jura", "Kent", "Lorn")


def topics_of(papers):
    """The number of papers in each topic."""
    enrich(papers)
    return Counter(name for each in papers for name in each.topics)


def titled(*titles):
    return [paper(f"{title} at {place}") for title, place in zip(titles, PLACES, strict=False)]


@pytest.mark.parametrize(
    ("titles", "name"),
    [
        (["Passive acoustic monitoring", "Passive acoustic monitoring of bats"], "Passive Acoustic Monitoring"),
        (["Estimating life expectancy", "Life expectancy", "Estimating life"], "Life Expectancy"),
        (["Flow in a boundary layer", "Equations for flow in the boundary layer"], "Boundary Layer"),
        (["Quality of life", "On the quality of life"], "Quality of Life"),
        (["COVID-19", "After COVID-19"], "COVID-19"),
        (["Land use", "On land use"], "Land Use"),
        (["Two-phase slurries", "On two-phase slurries"], "Two-Phase Slurries"),
    ],
)
def test_a_topic_is_a_whole_noun_phrase(titles, name):
    assert set(topics_of(titled(*titles))) == {name}


@pytest.mark.parametrize(
    ("usual", "other"),
    [
        ("Harbour Seals", "Harbor seal"),
        ("Peat Erosion", "Erosion of peat"),
        ("Saltmarsh", "Salt marsh"),
        ("Soil Organic Carbon", "SOC"),
        ("Soil Organic Carbon Leaching", "SOC leaching"),
        ("Leached Soil Organic Carbon", "Leached SOC"),
    ],
)
def test_the_ways_of_writing_a_term_are_one_topic(usual, other):
    assert topics_of(titled(usual, usual, usual, usual, other, other)) == {usual: 6}


def test_initials_that_agree_once_by_chance_are_not_an_acronym():
    papers = titled("SOC", "SOC", "SOC", "Sheep on cliffs", "Salted orange cake")
    assert topics_of(papers) == {"SOC": 3}


def test_a_word_that_adds_nothing_makes_no_second_topic():
    papers = titled("Radiocarbon", "Radiocarbon", "Radiocarbon", "Radiocarbon methods", "A radiocarbon method")
    assert topics_of(papers) == {"Radiocarbon": 5}


def test_authors_keywords_come_first():
    papers = [paper(f"Barn owls at {place}", "Barn owls hunt. Barn owls nest.", ["voles"]) for place in PLACES[:3]]
    papers += [paper(f"Barn owls of {place}", "Barn owls hunt. Barn owls nest.") for place in PLACES]
    enrich(papers)
    assert papers[0].topics == ("Voles", "Barn Owls")


@pytest.mark.parametrize("keyword", ["wood07", "WOOD 2007", "oboe design"])
def test_the_venue_is_no_topic(keyword):
    venue = "Proceedings of the Workshop On Oboe Design"
    papers = [paper(f"Reeds at {place}", keywords=[keyword], venue=venue) for place in PLACES]
    assert topics_of(papers) == {"Reeds": 6}


def test_a_category_is_no_topic():
    filed = {"keywords": ["Birds > Nightjars"], "categories": ("Birds > Nightjars",)}
    assert topics_of([paper(f"Nightjars and moths at {place}", **filed) for place in PLACES]) == {"Moths": 6}


def test_a_publishers_notice_is_no_topic():
    notice = "© 2019 Heron Quill Press. Heron Quill Press reserves all rights."
    assert topics_of([paper(f"Reeds at {place}", f"Reeds bend. Reeds split. {notice}") for place in PLACES]) == {
        "Reeds": 6
    }


def test_topics_that_share_papers_form_an_area_named_after_the_largest():
    fields = [("Owls", "Voles", "Barns", "Pellets", "Hedges"), ("Corals", "Algae", "Reefs", "Sponges", "Lagoons")]
    papers = [paper(f"{first} and {second}") for own in fields for first, second in combinations(own, 2)]
    papers += [paper(f"{name} at {place}") for name, place in zip(("Owls", "Corals") * 3, PLACES, strict=True)]
    members = defaultdict(set)
    for topic in enrich(papers):
        members[topic.area].add(topic.name)
    assert len(members) < 4
    assert all(any(own <= set(field) for field in fields) for own in members.values())
    assert {"Owls", "Corals"} <= {area.partition(" & ")[0] for area in members}


def test_a_paper_with_a_built_in_topic_also_gets_its_fields_own():
    methods = ["Graph neural networks", "Machine learning", "Deep learning", "Artificial intelligence"]
    papers = [paper(f"{method} for {subject}") for method in methods for subject in ("jet tagging", "calorimeters")]
    assert topics_of(papers) == {"Jet Tagging": 4, "Calorimeters": 4, "Graph Neural Networks": 2}
