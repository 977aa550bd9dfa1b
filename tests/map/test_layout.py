from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.invented_themes import subjects, themed_papers
from generator.enrich.map import drawing
from generator.enrich.map.layout import nearest
from generator.enrich.topics.vocabulary import Vocabulary
from generator.runtime import Cache, Workers
from tests.enrich.invented import paper
from tests.map.papers import catalog_of, drawn, papers_from

SUBJECTS = subjects(10)
RECORDS = themed_papers(600, SUBJECTS)


@pytest.fixture(scope="module", params=[None, Vocabulary(discover=False)], ids=["topics", "words alone"])
def vocabulary(request):
    return request.param


@pytest.fixture(scope="module")
def whole(vocabulary):
    return drawn(papers_from(RECORDS), vocabulary)


def subject_of(each):
    opening = each.abstract.plain.partition(".")[0]
    return next(subject.name for subject in SUBJECTS if opening.endswith(tuple(subject.themes)))


def test_neighbours_share_a_subject(whole):
    catalog, (points, _) = whole
    names = np.array([subject_of(each) for each in catalog.papers])
    assert np.mean(names[nearest(points, 5)] == names[:, None]) > 0.9


def test_every_paper_has_room(whole):
    _, (points, _) = whole
    assert np.abs(points - points[nearest(points, 1)[:, 0]]).min() > 0.5


def test_a_few_more_papers_leave_the_rest_in_place(whole, vocabulary):
    catalog, (points, _) = whole
    fewer, (before, _) = drawn(papers_from(RECORDS[:-3]), vocabulary)
    after = dict(zip((each.id for each in catalog.papers), points, strict=True))
    moves = np.abs(before - [after[each.id] for each in fewer.papers]) / np.ptp(points.real)
    assert np.median(moves) < 0.03
    assert np.quantile(moves, 0.9) < 0.08


def test_twins_and_papers_like_no_other_get_places_of_their_own():
    twins = [paper("Barn owls", "Barn owls hunt voles.") for _ in range(40)]
    for number, twin in enumerate(twins):
        twin.id = f"twin-{number}"
    _, (points, _) = drawn([*twins, paper("The"), paper("?"), *(paper(f"Loner{number}") for number in range(30))])
    assert np.isfinite(points).all()
    assert np.abs(points - points[nearest(points, 1)[:, 0]]).min() > 0.3


def test_the_curators_categories_gather_bare_titles():
    papers = [paper(f"Notes on kind{n % 7} and sort{n % 11} x{n}", categories=("ABC"[n % 3],)) for n in range(210)]
    catalog, (points, regions) = drawn(papers)
    names = np.array([each.categories[0] for each in catalog.papers])
    assert np.mean(names[nearest(points, 5)] == names[:, None]) > 0.9
    assert {region.name for region in regions if region.parent < 0} >= {"A", "B", "C"}


@given(st.lists(st.tuples(st.integers(-60, 60), st.integers(-4, 4)), min_size=1, max_size=40), st.integers(1, 12))
def test_the_nearest_points_are_those_that_comparing_all_would_find(places, count):
    points = np.array([complex(*place) / 2 for place in places], np.complex64)
    distances = np.abs(points[:, None] - points)
    np.fill_diagonal(distances, np.inf)
    found = np.take_along_axis(distances, nearest(points, count), axis=1)
    assert found == pytest.approx(np.sort(distances)[:, : min(count, len(points) - 1)])


def test_the_map_is_drawn_again_only_for_a_change_that_could_move_it(tmp_path, monkeypatch):
    drawings, real, workers = [], drawing._draw, Workers(cache=Cache(tmp_path))
    monkeypatch.setattr(drawing, "_draw", lambda *given: drawings.append(given) or real(*given))
    papers = papers_from(RECORDS)
    for change, redrawn in [
        ({}, 1),
        ({"award": "Gold"}, 0),
        ({"categories": ("Attic",)}, 1),
        ({"keywords": ("owls",)}, 1),
        ({"abstract": papers[1].abstract}, 1),
        ({"title": papers[1].title}, 1),
    ]:
        papers[0] = replace(papers[0], digest=repr(change).encode(), **change)
        drawings.clear()
        drawing.draw_map(catalog_of(papers), workers)
        assert len(drawings) == redrawn, change
