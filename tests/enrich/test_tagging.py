from dataclasses import replace

import pytest

from generator.enrich.topics.matching import FIELD, PhraseMatcher
from generator.enrich.topics.vocabulary import TopicDefinition, builtin_vocabulary
from generator.enrich.words.corpus import Corpus
from generator.enrich.words.texts import SplitTexts
from generator.model.collection import Topic
from tests.enrich.invented import IN_FIELD, enrich, learning_papers, paper, tagged


@pytest.fixture(scope="module")
def mentions():
    vocabulary = builtin_vocabulary()
    matcher = PhraseMatcher(vocabulary)
    return lambda text: [
        vocabulary.topics[topic].name
        for topic in matcher.find(SplitTexts.of([text], Corpus())).topics
        if topic != FIELD
    ]


@pytest.mark.parametrize(
    ("text", "topic", "count"),
    [
        ("Self-Supervised, self supervised and selfsupervised", "Self-Supervised Learning", 3),
        ("Quantisation and quantization", "Model Compression", 2),
        ("LLMs, an LLM's output and LLM-based tools", "Large Language Models", 3),
        ("the world of girls", "Reinforcement Learning", 0),
        ("a Fourier transform", "Transformers", 0),
        ("GaN diodes", "Generative Models", 0),
        ("we clip the gradient", "Multimodal Learning", 0),
        ("a causal language model", "Causality", 0),
        ("time, series", "Time Series", 0),
        ("see https://example.org/federated", "Federated Learning", 0),
        ("deep reinforcement learning", "Reinforcement Learning", 1),
        ("Federated learning (FL) is slow. FL is private. FL spreads.", "Federated Learning", 3),
        ("Federated learning (FL) is slow. Few like (FL) it. FL spreads.", "Federated Learning", 3),
        ("Rule lists (RL) are short. RL is old.", "Reinforcement Learning", 0),
        ("Reinforcement learning (RL) is slow. RL is old.", "Reinforcement Learning", 2),
    ],
)
def test_phrases_match_as_whole_words(mentions, text, topic, count):
    assert mentions(text).count(topic) == count


def test_a_passing_mention_earns_no_topic():
    abstract = f"We speed up federated learning. {IN_FIELD} It may help in fields such as robotics."
    assert tagged("Federated learning without stragglers", abstract).topics == ("Federated Learning",)


def test_repetition_and_keywords_each_earn_a_topic():
    abstract = f"We study time series. Time series drift, and long time series drift most. {IN_FIELD}"
    assert set(tagged("Federated drift", abstract, ["privacy"]).topics) == {
        "Federated Learning",
        "Time Series",
        "Privacy",
    }


def test_the_contribution_sentence_outweighs_the_background():
    abstract = f"Much is known. Time series are common. We give a continual learner. {IN_FIELD} It is fast."
    assert tagged("A note", abstract).topics == ("Continual Learning",)


def test_a_derived_title_is_not_counted_again():
    abstract = f"We study federated learning. Federated clients drift. {IN_FIELD} Time series are one use."
    assert "Time Series" in tagged("Time series", abstract).topics
    assert "Time Series" not in tagged("Time series", abstract, title_derived=True).topics


def test_only_the_narrow_part_of_a_keyword_path_counts():
    found = tagged("A note", IN_FIELD, ["Ethics, Trust, Fairness: Interpretability"])
    assert found.topics == ("Interpretability",)


def test_evidence_quotes_the_paper():
    found = tagged("Shorter answers", f"We train Large Language Models. LLMs ramble, as GPT does. {IN_FIELD}")
    assert found.evidence == {"Large Language Models": ("Large Language Models", "LLMs", "GPT")}


def test_at_most_four_topics():
    title = "Federated causal Bayesian transformers for robots, proteins and speech"
    assert len(tagged(title, IN_FIELD).topics) == 4


def test_a_fourth_topic_needs_more_evidence_than_a_second():
    owls = TopicDefinition(
        "Owls", "Birds", phrases=("owl",), weight=1.45, needs_field=True
    )  # One mention scores about 1.
    vocabulary = replace(builtin_vocabulary(), topics=(*builtin_vocabulary().topics, owls))
    abstract = f"We study owls. {IN_FIELD}"
    assert tagged("Federated averages", abstract, vocabulary=vocabulary).topics == ("Federated Learning", "Owls")
    assert "Owls" not in tagged("Federated causal robots", abstract, vocabulary=vocabulary).topics


def test_similar_papers_tag_one_that_names_no_topic():
    silent = paper("Straggler selection anchors", f"We study straggler selection, using anchors. {IN_FIELD}")
    enrich([*learning_papers(), silent])
    assert silent.evidence == {"Federated Learning": ("similar papers",)}


def test_corrections_ignore_case_and_can_name_new_topics():
    first, second, third, fourth, *_ = papers = learning_papers()
    first.added_topics, first.removed_topics = ("privacy", "Staff Picks"), ("FEDERATED LEARNING", "No such topic")
    second.fixed_topics = ("staff picks", "federated learning")
    third.fixed_topics = ()
    fourth.added_topics = ("federated learning",)
    topics = enrich(papers)
    assert (first.topics, first.evidence) == (("Privacy", "Staff Picks"), {})
    assert second.topics == ("Staff Picks", "Federated Learning")
    assert list(second.evidence) == ["Federated Learning"]
    assert third.topics == ()
    assert fourth.topics == ("Federated Learning",)
    assert [topic.name for topic in topics] == [
        "Federated Learning",
        "Reinforcement Learning",
        "Privacy",
        "Staff Picks",
    ]
    assert topics[-1] == Topic("Staff Picks", "Other Topics", "")


def built_in_topics(*titles):
    papers = [paper(f"{title} by deep learning") for title in titles]
    discovered = {topic.name for topic in enrich(papers) if topic.discovered}
    return [set(each.topics) - discovered for each in papers]


@pytest.mark.parametrize(
    "title",
    ["Heavy-ion collisions", "Jet tagging", "Galaxy morphology", "Cherenkov detectors", "Self-driving databases"],
)
def test_an_ambiguous_word_alone_earns_no_topic(title):
    assert built_in_topics(title, f"More on {title}") == [set(), set()]


def test_an_ambiguous_word_counts_where_other_papers_name_the_topic():
    assert built_in_topics("Navigation of websites") == [set()]
    assert built_in_topics("Navigation in caves", "Wheel odometry") == [{"Navigation and Mapping"}] * 2


def test_one_stray_paper_does_not_vouch_for_many():
    *galaxies, stray = built_in_topics(*(f"Morphology of {number} galaxies" for number in range(9)), "A treebank")
    assert (galaxies, stray) == ([set()] * 9, {"Syntax and Parsing"})


def test_one_paper_on_robots_does_not_make_the_web_a_place():
    *web, robot = built_in_topics(*(f"Navigation of {number} menus" for number in range(5)), "Embodied navigation")
    assert web == [set()] * 5
    assert "Navigation and Mapping" in robot
