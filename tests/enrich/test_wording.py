"""The learnt word weights: how they are found, and what they may change."""

from dataclasses import replace

import pytest
import yaml

from benchmarks.learn_wording import learn
from generator.enrich.topics.vocabulary import BUILTIN_FOLDER, TopicDefinition, Vocabulary, builtin_vocabulary
from generator.enrich.words.texts import PaperText
from tests.enrich.invented import paper, tagged, vocabulary_from

OWLS = TopicDefinition("Owls", "Birds", phrases=("owl",), wording=(("talon", 20), ("ontology", -20)))
BIRDS = Vocabulary((OWLS,), discover=False)


@pytest.mark.parametrize(
    ("title", "abstract", "expected"),
    [
        ("A note", "We describe an owl.", ("Owls",)),
        ("A note", "We describe an owl ontology.", ()),
        ("A note", "Much is known. An owl flew. We watched.", ()),
        ("A note", "Much is known. An owl flew. We watched its talons.", ("Owls",)),
        ("A note", "We describe talons, talons and talons.", ()),
    ],
)
def test_wording_decides_a_borderline_mention_but_is_no_mention_itself(title, abstract, expected):
    assert tagged(title, abstract, vocabulary=BIRDS).topics == expected


def test_wording_takes_nothing_from_a_keyword():
    vocabulary = replace(BIRDS, topics=(OWLS, TopicDefinition("Bats", "Mammals", phrases=("bat",))))
    assert tagged("Bats", "An ontology of bats.", ["owls"], vocabulary).topics == ("Bats", "Owls")


@pytest.mark.parametrize(
    ("change", "kept"),
    [("{area: Law}", True), ("{exclude: privacy screen}", True), ("[secrecy]", False), ("{replace: true}", False)],
)
def test_an_owners_phrases_turn_the_learnt_wording_off(tmp_path, change, kept):
    topics = vocabulary_from(tmp_path, f"topics: {{Privacy: {change}}}").topics
    assert bool(next(topic for topic in topics if topic.name == "Privacy").wording) == kept


def test_the_shipped_weights_belong_to_builtin_topics():
    learnt = yaml.safe_load((BUILTIN_FOLDER / "wording.yml").read_bytes())
    assert set(learnt) == {topic.name for topic in builtin_vocabulary().topics if topic.wording}
    assert all(isinstance(word, str) for topic in learnt.values() for word in topic["words"])


def test_titles_teach_which_words_go_with_a_topic():
    birds = [paper("Owls", "An owl has talons.")] * 300
    others = [paper("Schemas", "An owl ontology."), paper("Schemas", "An owl."), paper("Soil", "Worms dig.")] * 300
    learnt = learn(map(PaperText.of, birds + others), BIRDS)["Owls"]["words"]
    assert learnt["talon"] > 0
    assert learnt.get("ontology", 0) <= 0
