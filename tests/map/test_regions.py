import numpy as np
import pytest
from scipy.sparse import csr_matrix

from benchmarks.invented_themes import subjects, themed_papers
from generator.enrich.map.drawing import COLOURS, colourings
from generator.enrich.map.layout import nearest
from generator.enrich.map.regions import heading_phrases, patches, shared_phrases
from generator.enrich.words.corpus import Corpus
from generator.enrich.words.texts import PaperText
from tests.enrich.invented import field_biology_papers, paper
from tests.map.papers import catalog_of, drawn, papers_from

SUBJECTS = subjects(5)


@pytest.fixture(scope="module")
def mapped():
    return drawn(papers_from(themed_papers(500, SUBJECTS)))


def bears(each, name):
    words = f"{each.title.plain} {each.abstract.plain}".lower().replace("-", " ")
    return name in each.topics or name.lower().replace("-", " ") in words


def test_a_name_is_true_of_its_papers_and_of_most_under_it(mapped):
    catalog, (points, regions) = mapped
    near = nearest(points, 6)
    for name, spots, _, papers in regions:
        assert all(bears(catalog.papers[number], name) for number in papers), name
        for spot in spots:
            assert sum(bears(catalog.papers[number], name) for number in [spot, *near[spot]]) >= 4, name


def test_subjects_are_outermost_and_themes_lie_within_them(mapped):
    _, (_, regions) = mapped
    assert {region.name for region in regions if region.parent < 0} >= {subject.name for subject in SUBJECTS}
    subject_of = {theme.lower(): subject.name for subject in SUBJECTS for theme in subject.themes}
    themes = [region for region in regions if region.name.lower() in subject_of and region.parent >= 0]
    assert len(themes) >= 10
    assert all(regions[theme.parent].name == subject_of[theme.name.lower()] for theme in themes)


def test_a_scattered_name_makes_no_patch_and_two_groups_make_two():
    points = np.array([x + 1j * y for x in range(30) for y in range(5)], np.complex64)
    bearers = np.column_stack([np.arange(150) % 7 == 0, (points.real < 4) | (points.real >= 27)])
    found = list(patches(csr_matrix(bearers, dtype=np.float32), nearest(points, 6)))
    assert [(patch.name, patch.papers.tolist()) for patch in found] == [(1, [*range(20)]), (1, [*range(135, 150)])]


def test_phrases_come_from_titles_and_are_found_in_abstracts():
    titled = [paper(f"{word} for Mixture of Experts and owls") for word in ("Routing", "Pruning", "Growing")]
    others = [
        paper("Zed1", "We prune a mixture-of-experts. Owls fly."),
        paper("Zed2", "Owls ask experts for a mixture. An owl replies."),
    ]
    catalog = catalog_of([*titled, *others])
    keys, users = shared_phrases(heading_phrases(Corpus(), list(map(PaperText.of, titled))), catalog.likeness.words)
    assert dict(zip(keys, users.toarray().T.tolist(), strict=True)) == {
        "mixtur of expert": [1, 1, 1, 1, 0],
        "expert": [1, 1, 1, 0, 0],
        "owl": [1, 1, 1, 0, 1],
    }


def test_what_most_papers_are_about_names_no_region():
    _, (_, regions) = drawn(papers_from(themed_papers(200, SUBJECTS[:1])))
    assert regions
    assert SUBJECTS[0].name not in {region.name for region in regions}


def ways(papers):
    catalog = catalog_of(papers)
    return {way.by: way for way in colourings(catalog, catalog.papers)}


def test_categories_colour_first_when_most_papers_have_one():
    papers = papers_from(themed_papers(40, SUBJECTS))
    for number, each in enumerate(papers[:10]):
        each.categories = ("AB"[number % 2],)
    assert list(ways(papers)) == ["area", "category"]
    for number, each in enumerate(papers):
        each.categories = (f"Papers > {'AB'[number % 2]} > Part {number}",)
    assert list(ways(papers)) == ["category", "area"]
    assert ways(papers)["category"].names == ["A", "B"]


def test_the_smallest_groups_share_a_colour():
    papers = [paper(f"Owl {n}", categories=(f"Shelf {n // 2 if n < 2 * COLOURS else n:02}",)) for n in range(30)]
    _, names, groups = ways(papers)["category"]
    assert names == [f"Shelf {n:02}" for n in range(COLOURS)]
    assert groups.count(COLOURS) == 30 - 2 * COLOURS


def test_topics_colour_a_collection_that_is_all_in_one_area():
    assert len(ways(field_biology_papers())["topic"].names) == 3
