from collections import Counter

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
    assert found.evidence == {"Kidney Stones": ("Kidney Stones",)}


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
