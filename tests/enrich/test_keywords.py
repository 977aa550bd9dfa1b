import pytest

from generator.enrich.subjects import shared_spellings
from tests.enrich.invented import enrich, paper

SYNONYMS = [("LLM", "large language model"), ("GAN", "generative adversarial network")]


def tags(*keywords):
    spellings = shared_spellings([keywords], SYNONYMS)
    return [spellings[keyword] for keyword in keywords]


@pytest.mark.parametrize(
    "keywords",
    [
        ("neural network", "Neural Networks", "NEURAL NETWORKS", "neural  network."),
        ("fine-tuning", "fine tuning", "finetuning"),
        ("case study", "case studies"),
        ("bias", "biases"),
        ("optimization", "optimisation"),
        ("large language models", "LLM", "LLMs", "llms", "Large Language Model (LLM)"),
        ("soil organic carbon (SOC)", "SOC", "soil organic carbon"),
        ("Schrödinger bridge", "Schrodinger bridge"),
    ],
)
def test_spellings_of_one_keyword_share_a_tag(keywords):
    assert len(set(tags(*keywords))) == 1


@pytest.mark.parametrize(
    "keywords",
    [
        ("C", "C++", "C#"),
        ("A*", "A"),
        ("news", "new"),
        ("AIDS", "aid"),
        ("GaN", "generative adversarial network"),
        ("PD", "Parkinson disease (PD)", "peritoneal dialysis (PD)"),
        ("Mercury (planet)", "Mercury (element)"),
        ("-", "?"),
    ],
)
def test_different_keywords_stay_apart(keywords):
    assert len(set(tags(*keywords))) == len(keywords)


def test_the_commonest_spelling_wins_but_not_one_in_capitals():
    assert tags("Owls", "owl", "owl")[0] == "owl"
    assert tags("BARN OWL", "BARN OWL", "Barn owl")[0] == "Barn owl"


def test_an_acronym_alone_is_not_expanded():
    assert tags("GAN") == ["GAN"]


def test_a_paper_has_each_tag_once_and_keeps_its_keywords():
    one = paper("Owls", keywords=["owl", "Owls", "owl", "C++"])
    enrich([one])
    assert (one.shown_keywords, one.keywords) == (("owl", "C++"), ("owl", "Owls", "owl", "C++"))
