"""Which papers wait, their order, and the commands that decide on them."""

import json
import os
import signal
import subprocess
import sys

import pytest

from generator.model.problem import InputError
from tests.inbox.keeping import BATS, OWLS, README, TAXES, inbox_of, keep, published, waiting_titles
from tests.support import ENVIRONMENT, digests, exported, paperindex, write_config


def test_waiting_papers_are_nowhere_in_a_build_or_a_report(tmp_path):
    keep(tmp_path, waiting=[TAXES | {"categories": ["Zzmoney"], "year": "Zzsoon"}])
    said = paperindex("check", "--strict", cwd=tmp_path)
    assert "wait for review" in said.stdout and "Zz" not in said.stdout + said.stderr
    paperindex("build", cwd=tmp_path)
    built = [*(tmp_path / "site").rglob("*.*"), *(tmp_path / "site_src").rglob("*.*"), tmp_path / "addresses.tsv"]
    assert not [file for file in built if file.is_file() and b"zzlevies" in file.read_bytes().lower()]


def test_a_file_waits_although_its_folder_is_a_source_with_options(tmp_path):
    (tmp_path / "papers").mkdir()
    (tmp_path / "papers/own.csv").write_text("title\nOur Own Paper on Owls\n")
    (tmp_path / "papers/new.csv").write_text("title\nA Stranger's Paper on Bats\n")
    write_config(tmp_path, {"sources": [{"path": "papers", "year": 2024}, {"path": "papers/new.csv", "review": True}]})
    assert list(published(tmp_path)) == ["Our Own Paper on Owls"]


def test_a_project_may_begin_with_only_waiting_papers(tmp_path):
    keep(tmp_path)
    write_config(tmp_path, {"sources": [{"path": "new.jsonl", "review": True}]})
    paperindex("build", cwd=tmp_path)
    paperindex("accept", "2401.00021", cwd=tmp_path)
    assert published(tmp_path) == {OWLS["title"]: ()}


def test_a_source_gives_its_papers_the_only_category_of_a_name(tmp_path):
    keep(tmp_path, waiting=[OWLS])
    write_config(tmp_path, {"sources": ["README.md", {"path": "new.jsonl", "categories": ["owls", "Sound"]}]})
    assert published(tmp_path)[OWLS["title"]] == ("Birds > Owls", "Sound")


def test_a_sources_category_comes_before_any_guess(tmp_path):
    keep(tmp_path, waiting=[OWLS])
    write_config(tmp_path, {"sources": ["README.md", {"path": "new.jsonl", "review": True, "categories": "Bats"}]})
    assert inbox_of(tmp_path).ranked()[0].categories[:2] == ["Mammals > Bats", "Birds > Owls"]


def test_papers_that_are_held_or_hidden_are_not_offered(tmp_path):
    renamed = {"title": "A Later Title for the Paper on Drones", "arxiv": "2201.00012"}
    keep(tmp_path, waiting=[renamed, {"title": "Bat roosts under old bridges."}, OWLS, BATS])
    (tmp_path / "corrections.yml").write_text(f"papers:\n  - match: {BATS['title']}\n    hide: true\n")
    assert waiting_titles(tmp_path) == [OWLS["title"]]


def test_the_printed_inbox_is_ranked_and_changes_nothing(tmp_path):
    before = digests(keep(tmp_path))
    printed = paperindex("inbox", "--format", "jsonl", cwd=tmp_path).stdout
    assert digests(tmp_path) == before
    rows = {row["title"]: row for row in map(json.loads, printed.splitlines())}
    assert list(rows)[-1] == TAXES["title"] and rows[TAXES["title"]]["like"] == []
    assert [rows[paper["title"]]["categories"][0] for paper in (OWLS, BATS)] == ["Birds > Owls", "Mammals > Bats"]
    titles = {paper["id"]: paper["title"] for paper in exported(tmp_path)}
    assert titles[rows[OWLS["title"]]["like"][0]] == "Barn Owl Nests Seen from Drones"
    keep(tmp_path, waiting=[TAXES, BATS, OWLS])
    assert paperindex("inbox", "--format", "jsonl", cwd=tmp_path, env={"PYTHONHASHSEED": "7"}).stdout == printed


@pytest.mark.parametrize(("rejected", "kept"), [("Cartoons", "Statues"), ("Statues", "Cartoons")])
def test_a_rejection_lowers_papers_like_it(tmp_path, rejected, kept):
    similar = [{"title": f"Owls in {subject} of Today"} for subject in (rejected, kept)]
    keep(tmp_path, waiting=[{"title": f"Selling Old {rejected}", "arxiv": "2401.00030"}, *similar])
    paperindex("reject", "2401.00030", cwd=tmp_path)
    keep(tmp_path, waiting=similar)
    assert waiting_titles(tmp_path) == [f"Owls in {kept} of Today", f"Owls in {rejected} of Today"]


def test_keys_accept_reject_skip_and_undo(tmp_path):
    keep(tmp_path)
    first, second, third = waiting_titles(tmp_path)
    before = digests(tmp_path)
    paperindex("inbox", cwd=tmp_path, input="1rsuuuu?q")
    assert digests(tmp_path) == before
    said = paperindex("inbox", cwd=tmp_path, input="cOthers\ncMammals > Others\nsr").stdout
    assert "several categories are called 'Others'" in said and "Accepted: 1; rejected: 1; still waiting: 1" in said
    assert published(tmp_path)[first] == ("Mammals > Others",) and third not in published(tmp_path)
    assert waiting_titles(tmp_path) == [second]


def test_ctrl_c_in_a_terminal_loses_no_decision(tmp_path):
    termios = pytest.importorskip("termios")
    keep(tmp_path)
    ours, theirs = os.openpty()
    command = [sys.executable, "-P", "-m", "generator", "inbox"]
    with subprocess.Popen(command, cwd=tmp_path, env=ENVIRONMENT, stdin=theirs, stdout=subprocess.PIPE) as process:
        for key in (b"r", b"\x03"):
            while b"q quit" not in process.stdout.readline() and process.poll() is None:
                pass
            while termios.tcgetattr(theirs)[3] & termios.ICANON and process.poll() is None:
                os.sched_yield()  # Until it waits for a key.
            os.write(ours, key)
        assert b"rejected: 1" in process.stdout.read()
    os.close(ours)
    os.close(theirs)
    assert process.returncode == 128 + signal.SIGINT and len(waiting_titles(tmp_path)) == 2


def test_an_accepted_paper_that_is_deleted_is_not_offered_again(tmp_path):
    keep(tmp_path, waiting=[OWLS])
    assert "README.md:10, under Birds > Owls" in paperindex("accept", "2401.00021", cwd=tmp_path).stderr
    keep(tmp_path, README, waiting=[OWLS | {"title": "The Same Paper under a New Title"}])
    assert waiting_titles(tmp_path) == []


def test_one_wrong_id_changes_nothing(tmp_path):
    before = digests(keep(tmp_path))
    said = paperindex("accept", "2401.00021", "owl-paper", cwd=tmp_path, succeeds=False).stderr
    assert "no waiting paper has the id 'owl-paper'" in said and digests(tmp_path) == before


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"paperindex_decisions": 2}\n', "inbox-decisions.jsonl:1: is version 2"),
        ('{"paperindex_decisions": 1}\n<<<<<<< HEAD\n', "inbox-decisions.jsonl:2: this line is damaged"),
    ],
)
def test_decisions_that_cannot_be_read_are_named(tmp_path, content, message):
    (keep(tmp_path) / "inbox-decisions.jsonl").write_text(content)
    with pytest.raises(InputError, match=message):
        waiting_titles(tmp_path)
