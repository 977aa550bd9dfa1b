"""What was published under a short title goes on working. Every abstract written here is invented."""

import json
import re

import pytest

from generator.model.options import parse_options
from generator.model.problem import InputError
from tests.catalog.library import Library, addresses
from tests.support import paperindex, write_config, write_records

MEANS = "is based on contrastive learning. Contrastive learning needs no labels."
PERCH = {"abstract": f"We present Perch, a framework for nest detection. Perch {MEANS}"}
ID, SHORT = "perch-6m5zbo", "Perch: A Framework for Nest Detection"
FULL = f"{SHORT} via Contrastive Learning"
DRONE = {"abstract": "We propose a thermal drone. To count hidden owl nests, we fly it at night."}
DRONE_FULL = "A Thermal Drone for Counting Hidden Owl Nests"
SEGMENTS = {
    "abstract": "Owl call segmentation is hard. We propose a sparse filter for cheap microphones in forests. "
    "Owl call segmentation gets easy."
}
# As it was written for PERCH before there were full titles.
OLD_LEDGER = f"""\
# paperindex addresses, version 1
# Written by each build. Keep this file: it is how old links go on working.
{ID}\tlive\ta8zuQul6rPDdSWtQ\t3T4ZHGn3\t.\t.\tSHKx+Zmsd83Rr5db1oaJ48eBLu1Jni\t2026-12-25
# end
"""


@pytest.fixture
def fresh(tmp_path):
    return Library(tmp_path / "fresh")


@pytest.fixture
def upgraded(tmp_path):
    library = Library(tmp_path / "upgraded")
    library.project.ledger_file.write_text(OLD_LEDGER, "utf-8")
    return library


def test_a_paper_published_under_its_short_title_gets_the_full_one_at_the_same_address(upgraded):
    for _ in range(2):
        assert addresses(upgraded.build([PERCH])) == {ID: FULL}
        assert upgraded.ledger.text() == OLD_LEDGER.replace("version 1", "version 4")


def test_without_a_ledger_ids_are_those_of_the_short_titles(fresh):
    found = addresses(fresh.build([PERCH, SEGMENTS]))
    assert found.pop(ID) == FULL
    assert found == {"sparse-filter-wyebf2": "Owl Call Segmentation: A Sparse Filter for Cheap Microphones in Forests"}


@pytest.mark.parametrize("name", [SHORT, FULL])
def test_a_correction_may_use_either_form(fresh, upgraded, name):
    for library in (fresh, upgraded):
        library.correct(json.dumps({"version": 1, "papers": [{"match": name, "set": {"status": "Oral"}}]}))
        assert [paper.id for paper in library.build([PERCH, DRONE]) if paper.status == "Oral"] == [ID]
        assert not library.problems


def test_a_correction_goes_on_naming_the_paper_whose_short_title_it_has(fresh):
    namesake = {"abstract": "We propose a thermal drone for counting hidden owl nests."}
    fresh.correct(json.dumps({"version": 1, "papers": [{"match": DRONE_FULL, "hide": True}]}))
    assert [paper.abstract.plain for paper in fresh.build([DRONE, namesake])] == [DRONE["abstract"]]
    assert not fresh.problems


@pytest.mark.parametrize("version", [{}, {"version": 1}])
@pytest.mark.parametrize("choice", ["keep", "renew"])
def test_the_old_option_is_dropped_with_a_note(version, choice):
    options = parse_options(version | {"derived_titles": choice, "page_size": 7})
    (note,) = options.upgrade_notes
    assert (options.page_size, note.severity) == (7, "note")
    assert parse_options(version).upgrade_notes == ()


def test_options_of_the_current_version_do_not_have_it():
    with pytest.raises(InputError, match="unknown option 'derived_titles'"):
        parse_options({"version": 2, "derived_titles": "keep"})


def test_a_project_that_kept_its_short_titles_builds_strictly(tmp_path):
    write_records(tmp_path, [PERCH])
    write_config(tmp_path, {"version": 1, "derived_titles": "keep"})
    (tmp_path / "addresses.tsv").write_text(OLD_LEDGER, "utf-8")
    said = paperindex("build", "--strict", cwd=tmp_path).stderr
    assert len(re.findall(r"mkdocs.yml:\d+: 'derived_titles' is ignored", said)) == 1
    assert FULL in (tmp_path / f"site/papers/{ID}.html").read_text("utf-8")
