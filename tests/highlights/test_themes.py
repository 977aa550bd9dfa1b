"""Sub-themes of invented topics."""

import pytest

from generator.model.collection import Catalog
from generator.pages.parts import themes
from generator.runtime import Cache, Workers
from tests.enrich.invented import paper


def themes_of(titles, workers=None, other="Granite"):
    owls = [paper(f"{title} for {number}") for number, title in enumerate([*titles, *["Owls"] * 50])]
    others = [paper(f"{other} for {number}.") for number in range(400)]
    return themes.themes_by_topic(Catalog([*owls, *others], [], []), {"Owls": owls}, workers or Workers())["Owls"]


@pytest.mark.parametrize(
    ("usual", "other"),
    [
        ("Pre-trained Nest Models", "Pretrained Nest Model"),
        ("Roostswitching", "Roost Switching"),
        ("Barn-and-Field Hunting", "Barn-Field Hunting"),
    ],
)
def test_spellings_of_one_phrase_are_one_theme(usual, other):
    [theme] = themes_of([usual] * 6 + [other] * 5)
    assert (theme.name, theme.papers, theme.query.count("title:")) == (usual, 11, 2)


def test_a_phrase_does_not_run_past_punctuation():
    assert {theme.name for theme in themes_of(["Barn: Roosts", "Barn - Roosts"] * 4)} <= {"Barn", "Roosts"}


def test_themes_are_kept_until_a_title_changes(tmp_path, monkeypatch):
    workers, titles = Workers(1, Cache(tmp_path)), ["Barn Roosts"] * 6
    first = themes_of(titles, workers)
    assert [theme.name for theme in first] == ["Barn Roosts"]
    with monkeypatch.context() as patch:
        patch.delattr(themes, "_ThemeFinder")
        assert themes_of(titles, workers) == first
    assert themes_of(titles, workers, other="Barn Roosts") == []
