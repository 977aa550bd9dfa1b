"""What was published under a short title goes on working. Every abstract written here is invented."""

import json
import shutil
from dataclasses import replace

import pytest

from tests.catalog.library import Library, addresses
from tests.support import digests, exported, git, paperindex, write_config, write_records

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


def choose(library, choice):
    library.project = replace(library.project, options=replace(library.project.options, derived_titles=choice))


def titles(library, *records, **options):
    return set(addresses(library.build(records, **options)).values())


def notes(library):
    return library.ledger.title_problems(library.project)


def test_a_published_title_stays_and_so_does_its_ledger(upgraded):
    assert addresses(upgraded.build([PERCH])) == {ID: SHORT}
    assert upgraded.ledger.text() == OLD_LEDGER.replace("version 1", "version 3")
    (note,) = notes(upgraded)
    assert note.severity == "note"
    assert all(part in note.message for part in (f"'{SHORT}'", f"'{FULL}'", "derived_titles: renew"))


def test_new_papers_get_full_titles_beside_it_in_every_later_build(upgraded):
    for _ in range(2):
        assert titles(upgraded, PERCH, DRONE) == {SHORT, DRONE_FULL}
        assert OLD_LEDGER.splitlines()[2] in upgraded.ledger.text().splitlines()


def test_each_form_lasts_through_an_absence_and_an_edit(upgraded):
    titles(upgraded, PERCH, DRONE)
    titles(upgraded, SEGMENTS)
    edited = ({"abstract": each["abstract"] + " It works.", "year": 2030} for each in (PERCH, DRONE))
    assert titles(upgraded, *edited) == {SHORT, DRONE_FULL}


def test_an_edit_that_changes_the_title_anyway_brings_the_full_form(upgraded):
    edited = {"abstract": PERCH["abstract"].replace("nest", "roost")}
    assert addresses(upgraded.build([edited])) == {ID: FULL.replace("Nest", "Roost")}


def test_the_published_copy_decides(fresh):
    assert titles(fresh, PERCH) == {FULL}
    fresh.project.published_ledger_file.write_text(OLD_LEDGER, "utf-8")
    assert titles(fresh, PERCH) == {SHORT}


def test_renewing_keeps_the_address_and_lasts_without_the_option(upgraded):
    for choice in ("renew", None, "keep"):
        choose(upgraded, choice)
        assert addresses(upgraded.build([PERCH])) == {ID: FULL}
        assert not notes(upgraded)


def test_keeping_ends_the_note(upgraded):
    choose(upgraded, "keep")
    assert titles(upgraded, PERCH) == {SHORT}
    assert not notes(upgraded)


def test_without_a_ledger_ids_are_those_of_the_short_titles(fresh):
    found = addresses(fresh.build([PERCH, SEGMENTS]))
    assert found.pop(ID) == FULL
    assert found == {"sparse-filter-wyebf2": "Owl Call Segmentation: A Sparse Filter for Cheap Microphones in Forests"}
    assert not notes(fresh)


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


def test_the_commands_agree_and_a_renewed_site_equals_a_fresh_one(tmp_path):
    root, copy = tmp_path / "project", tmp_path / "copy"
    write_records(root, [PERCH, DRONE])
    write_config(root)
    (root / "addresses.tsv").write_text(OLD_LEDGER, "utf-8")
    git(root, "init")
    git(root, "add", ".")
    git(root, "commit", "-m", "Start")
    write_records(root, [PERCH | {"award": "Best paper"}, DRONE])

    said = paperindex("check", "--strict", "--since", "HEAD", cwd=root).stdout
    assert (said.count("derived_titles: renew"), said.count(SHORT), said.count(FULL)) == (1, 3, 1)
    assert paperindex("build", "--strict", cwd=root).stderr.count("derived_titles: renew") == 1
    page = root / f"site/papers/{ID}.html"
    assert SHORT in page.read_text("utf-8") and FULL not in page.read_text("utf-8")
    assert {paper["title"] for paper in exported(root)} == {SHORT, DRONE_FULL}

    write_config(root, {"derived_titles": "renew"})
    shutil.copytree(root, copy, ignore=shutil.ignore_patterns(".paperindex", "site", ".git"))
    assert {paper["title"] for paper in exported(root)} == {FULL, DRONE_FULL}
    for folder in (root, copy):
        assert "derived_titles" not in paperindex("build", cwd=folder).stderr
    assert FULL in page.read_text("utf-8")
    assert digests(root / "site") == digests(copy / "site")
