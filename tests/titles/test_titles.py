"""Derived titles. Every abstract written here is invented."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.enrich.titles import add_titles
from generator.enrich.titles.derive import derive
from generator.enrich.titles.wording import title_case, without_hype
from generator.model.paper import Paper
from generator.runtime.workers import Workers
from generator.text import RichText


def title_of(abstract):
    return derive(RichText.parse(abstract)).title


@pytest.mark.parametrize(
    ("abstract", "title"),
    [
        ("We present OwlNet, a novel and efficient detector for nocturnal birds. OwlNet is fast.",
         "OwlNet: An Efficient Detector for Nocturnal Birds"),
        ("We propose a sparse acoustic tracker, called **Hoot**, for forest surveys. Hoot runs on a phone.",
         "Hoot: A Sparse Acoustic Tracker for Forest Surveys"),
        ("We propose Wing Beat Analysis (WBA) for bird identification. WBA outperforms FeatherNet.",
         "WBA: Wing Beat Analysis for Bird Identification"),
        (r"We introduce $\texttt{PERCH}$, a framework that predicts roosting sites from radar echoes.",
         "PERCH: Predicting Roosting Sites from Radar Echoes"),
        ("We release MothBench, a dataset of over 12,000 annotated moth photographs.",
         "MothBench: A Dataset of Annotated Moth Photographs"),
        ("Owls are hard to count. We study the problem of estimating owl populations from sparse recordings.",
         "Estimating Owl Populations from Sparse Recordings"),
        ("We show that barn owls prefer dark nest boxes.", "Barn Owls Prefer Dark Nest Boxes"),
        ("Why do tawny owls call at dusk? Nobody knows.", "Why Do Tawny Owls Call at Dusk?"),
        ("We survey acoustic methods for owl monitoring.", "A Survey of Acoustic Methods for Owl Monitoring"),
        ("Call detection (CD) is slow. We propose a streaming algorithm for CD.",
         "A Streaming Algorithm for Call Detection"),
        ("Nest detection is costly. We propose a simple thermal filter. Nest detection gets cheap.",
         "A Simple Thermal Filter for Nest Detection"),
        ("We investigate the effect of street lighting on owl hunting.", "Effect of Street Lighting on Owl Hunting"),
        ("Soil moisture in upland forests was measured over ten years.", "Soil Moisture in Upland Forests"),
        ("We propose a thermal nest detector. Code: https://github.com/invented/NestCam-pytorch",
         "NestCam: A Thermal Nest Detector"),
        ("猫头鹰很难被发现。本文提出了一种基于注意力机制的夜间鸟类检测方法OwlNet，实验表明有效。",
         "OwlNet: 基于注意力机制的夜间鸟类检测方法"),
        ("本文研究了城市灯光对猫头鹰捕食的影响。", "城市灯光对猫头鹰捕食的影响"),
        ("本研究では、夜間の鳥類検出のための新しい手法を提案する。", "夜間の鳥類検出のための新しい手法"),
        ("Nous proposons une méthode de comptage des chouettes qui utilise le son.",
         "Une méthode de comptage des chouettes"),
        ("In diesem Beitrag stellen wir einen Ansatz zur Erkennung von Eulen vor.",
         "Ein Ansatz zur Erkennung von Eulen"),
        ("En este trabajo presentamos BúhoNet, un modelo para la detección de búhos, que es rápido.",
         "BúhoNet: Un modelo para la detección de búhos"),
        ("About owls.", "About Owls"),
        ("We introduce the", "Untitled Paper"),
        ("Owls", "Untitled Paper: Owls"),
        ("https://example.org/owls", "Untitled Paper"),
    ],
)  # fmt: skip
def test_title(abstract, title):
    assert title_of(abstract) == title


@pytest.mark.parametrize(
    "abstract",
    [
        "FeatherNet is slow. We study pruning of bird classifiers, and compare with FeatherNet on BirdSet.",
        "Passive acoustic monitoring (PAM) is cheap. We introduce a real PAM dataset. PAM needs it.",
        "We propose a CNN for counting owls. The CNN is small.",
        "Passive acoustic monitoring (PAM) is cheap. We analyse sampling bias in PAM. PAM misses quiet species.",
        "We study calibration of bird classifiers such as FeatherNet and WingFormer.",
    ],
)
def test_other_peoples_names_are_not_claimed(abstract):
    assert ":" not in title_of(abstract)


def test_what_others_do_is_not_the_title():
    abstract = "While most surveys count owls by playing recorded calls, we propose a passive thermal counter."
    assert title_of(abstract) == "A Passive Thermal Counter"


@pytest.mark.parametrize(
    ("phrase", "title"),
    [
        ("a novel , simple yet effective owl filter", "A Simple Owl Filter"),
        ("a new adaptive k-means step", "An Adaptive k-Means Step"),
        ("A novel algorithm", "An Algorithm"),
        ("an effective RL agent", "An RL Agent"),
        ("the first end-to-end benchmark for mRNA", "An End-to-End Benchmark for mRNA"),
        ("the nest detection problem in forests", "Nest Detection in Forests"),
    ],
)
def test_wording(phrase, title):
    assert title_case(without_hype(phrase.split())) == title


VOCABULARY = (
    "we We propose study show that a an the novel OwlNet (OWL) ( ) , . ? : owls model learning of for to and by called "
    "is our this paper how problem first detects using which $x^2$ ß 本文 提出 ， 。 - \n\n https://github.com/a/OwlNet"
)


@settings(max_examples=500, deadline=None)
@given(st.lists(st.sampled_from(VOCABULARY.split(" ")), max_size=40).map(" ".join) | st.text(max_size=200))
def test_any_abstract_gets_a_title_of_a_fitting_length(abstract):
    assert 10 <= len(title_of(abstract)) <= 120


@pytest.mark.parametrize("unit", ["a problem of ", "big ", "(", "A-", "owl, ", "we propose ", "提出", "OwlNet "])
def test_a_long_run_gets_a_title(unit):
    assert 10 <= len(title_of("We propose " + unit * 5000)) <= 120


def test_only_untitled_papers_are_given_a_title():
    abstract = RichText.parse("We present OwlNet, a detector for nocturnal birds.")
    titled, untitled = Paper(title=RichText.parse("Owls"), abstract=abstract), Paper(abstract=abstract)
    add_titles([titled, untitled], Workers())
    assert (titled.title.plain, titled.title_derived) == ("Owls", False)
    assert (untitled.title.plain, untitled.title_derived) == ("OwlNet: A Detector for Nocturnal Birds", True)


def test_real_papers_are_named_and_not_cut_off(shared_data):
    records = json.loads((shared_data / "conferences" / "ICML_2024.json").read_text("utf-8"))
    found = []
    for record in records:
        title = title_of(record["abstract"])
        assert 10 <= len(title) <= 120
        assert not re.search(r" (?:a|an|the|of|for|and|to|with|that|which|is)$|[,…]$", title, re.I)
        if (name := re.match(r"([\w+-]{2,25}):", record["title"])) and name[1] in record["abstract"]:
            found.append(name[1].lower() in title[:60].lower())
    assert sum(found) / len(found) > 0.92
