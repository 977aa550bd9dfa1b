import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.enrich.related import candidates, similarity
from generator.enrich.related.pairs import Pairs, term_vectors
from generator.enrich.related.similarity import SMALL_COLLECTION, similar_pairs
from generator.enrich.words.forms import hashed
from generator.runtime import Cache, Workers
from tests.enrich.invented import IN_FIELD, enrich, field_biology_papers, learning_papers, paper


def outcome(papers):
    return [(each.topics, each.evidence, each.shown_keywords, each.related) for each in papers]


def test_the_same_problem_comes_before_the_same_field():
    papers = learning_papers()
    enrich(papers)
    related = papers[0].related
    assert len(related) == 5
    assert all("client drift" in other for other in related[:2])
    assert all("straggler selection" in other for other in related[2:])


BOTH_WAYS = pytest.mark.parametrize("total", [SMALL_COLLECTION, SMALL_COLLECTION + 50])


@BOTH_WAYS
def test_ties_go_to_the_first_ids_even_among_more_than_the_candidates(total):
    papers = [paper(f"Barn owls {number}") for number in range(100, 100 + total)]
    enrich(papers)
    assert papers[-1].related == tuple(each.id for each in papers[:5])
    assert papers[0].related == tuple(each.id for each in papers[1:6])


def test_papers_with_nothing_in_common_are_not_related():
    papers = [paper("Owls"), paper("Granite"), paper("?")]
    enrich(papers)
    assert [each.related for each in papers] == [(), (), ()]


def test_a_shared_topic_relates_papers_that_share_no_word():
    papers = [paper("Quadrotors", fixed_topics=("Robotics",)), paper("Grippers", fixed_topics=("Robotics",))]
    enrich(papers)
    assert [each.related for each in papers] == [("Grippers",), ("Quadrotors",)]


def test_an_empty_collection():
    assert enrich([]) == []


def test_a_warm_cache_gives_what_a_cold_one_does(tmp_path):
    def collection():
        return [*learning_papers(), *field_biology_papers()]

    workers = Workers(cache=Cache(tmp_path))
    enrich([*collection()[1:], paper("Federated owls", IN_FIELD)], workers=workers)
    warm, cold = collection(), collection()
    assert enrich(warm, workers=workers) == enrich(cold)
    assert outcome(warm) == outcome(cold)


def test_pairs_are_kept_while_no_words_change(tmp_path, monkeypatch):
    workers, first, second = Workers(cache=Cache(tmp_path)), learning_papers(), learning_papers()
    enrich(first, workers=workers)
    monkeypatch.delattr(similarity, "term_vectors")
    second[0].award, second[0].digest = "Gold", b"awarded"
    enrich(second, workers=workers)
    assert outcome(second) == outcome(first)


@BOTH_WAYS
def test_cosines_are_exact_and_the_nearest_are_found(monkeypatch, total):
    monkeypatch.setattr(candidates, "_QUERIES_AT_ONCE", 30)
    monkeypatch.setattr(candidates, "_PAPERS_AT_ONCE", 7)
    chance = random.Random(1)
    words = [f"word{number}" for number in range(900)]
    texts = [chance.choices(words, k=chance.randrange(60)) for _ in range(total)]
    texts = [np.array([*map(hashed, text), 0], np.uint32).tobytes() for text in texts]
    vectors = term_vectors(texts).dense(total)
    exact = vectors @ vectors.T
    np.fill_diagonal(exact, 0)
    pairs = similar_pairs(texts, [f"{number:04}" for number in range(total)], Workers(3))
    assert pairs.scores == pytest.approx(exact[pairs.papers, pairs.others], abs=1e-5)
    nearest = pairs.best(1)
    assert nearest.scores == pytest.approx(exact.max(axis=1)[exact.any(axis=1)], abs=1e-5)


def neighbourly_text(chance):
    """Words from one stretch of a long list, so that a text is like a few others only."""
    start = chance.randrange(6000)
    return np.array([*(hashed(f"word{start + chance.randrange(60)}") for _ in range(40)), 0], np.uint32).tobytes()


@pytest.mark.parametrize("seed", range(3))
def test_after_each_change_the_pairs_are_those_of_a_fresh_search(tmp_path, seed):
    chance, workers = random.Random(seed), Workers(2, Cache(tmp_path))
    texts = {f"{chance.random():.9f}": neighbourly_text(chance) for _ in range(600)}
    for change in ["none", *chance.sample(["edit", "add", "remove", "twin", "rename"] * 3, 15)]:
        old, new = chance.choice(sorted(texts)), f"{chance.random():.9f}"
        if change in ("twin", "rename"):
            texts[new] = texts[old]
        if change in ("remove", "rename"):
            del texts[old]
        if change in ("edit", "add"):
            texts[old if change == "edit" else new] = neighbourly_text(chance)
        ids = sorted(texts)
        warm, fresh = (similar_pairs([texts[each] for each in ids], ids, own) for own in (workers, Workers()))
        assert [column.tobytes() for column in warm] == [column.tobytes() for column in fresh], change


def test_a_collection_may_grow_past_the_small_size_and_back(tmp_path):
    chance, workers = random.Random(1), Workers(cache=Cache(tmp_path))
    texts = [neighbourly_text(chance) for _ in range(SMALL_COLLECTION + 1)]
    for total in (SMALL_COLLECTION, SMALL_COLLECTION + 1, SMALL_COLLECTION):
        given = texts[:total], [f"{number:04}" for number in range(total)]
        warm, fresh = similar_pairs(*given, workers), similar_pairs(*given, Workers())
        assert all(map(np.array_equal, warm, fresh))


@given(st.dictionaries(st.tuples(st.integers(0, 5), st.integers(0, 70_000)), st.sampled_from([0.0, 0.25, 0.5, 3.0])))
def test_best_agrees_with_sorting(scores):
    papers, others = (np.array([pair[side] for pair in scores], np.int32) for side in (0, 1))
    best = Pairs(papers, others, np.array(list(scores.values()), np.float32)).best(2)
    expected = [
        (one, other, -score)
        for one in range(6)
        for score, other in sorted((-score, other) for (first, other), score in scores.items() if first == one)[:2]
    ]
    assert list(zip(*(column.tolist() for column in best), strict=True)) == expected


PIECES = st.sampled_from(
    ["owl", "RL", "(", ")", "-", ".", "'s", "We", "robot", "neural network", "猫", "_", "ß", "\u0301"]
)
TEXTS = st.lists(PIECES | st.text(max_size=4), max_size=12).map(" ".join)


@settings(max_examples=150, deadline=None)
@given(st.lists(st.tuples(TEXTS, TEXTS, st.lists(TEXTS, max_size=3)), max_size=7, unique_by=lambda fields: fields[0]))
def test_any_text_gives_a_consistent_result(records):
    papers = [paper(*fields) for fields in records]
    names = [topic.name for topic in enrich(papers)]
    assert len({name.casefold() for name in names}) == len(names)
    assert {name for each in papers for name in each.topics} == set(names)
    assert all(name.strip() for name in names)
    for each in papers:
        assert tuple(each.evidence) == each.topics
        assert len(set(each.related)) == len(each.related) <= 5
        assert set(each.related) <= {other.id for other in papers} - {each.id}
