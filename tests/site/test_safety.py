"""A build that goes wrong loses nothing."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks.invented import invented_papers
from generator.runtime.workers import FORK_THRESHOLD
from generator.site import output_folder
from generator.site.output_folder import OutputFolder
from tests.support import ENVIRONMENT, digests, exported, paperindex, run, write_config, write_records


@pytest.fixture
def root(tmp_path):
    write_records(tmp_path, invented_papers(12))
    write_config(tmp_path)
    paperindex("build", cwd=tmp_path)
    return tmp_path


def published(root):
    return digests(root / "site"), (root / "addresses.tsv").read_bytes()


def assert_recovers(root, count):
    write_config(root)
    paperindex("build", cwd=root)
    assert len(list((root / "site/papers").iterdir())) == count
    assert not [*root.glob(".site*"), *root.rglob("*.paperindex-partial")]


@pytest.mark.parametrize("module", ["generator", "mkdocs"])
def test_a_broken_source_changes_nothing(root, module):
    before = published(root)
    (root / "papers/cut.json").write_text('[{"title": "Ba')
    done = run(module, "build", cwd=root, succeeds=False)
    assert "papers/cut.json:1" in done.stderr
    assert published(root) == before


@pytest.mark.parametrize("module", ["generator", "mkdocs"])
def test_a_strict_build_with_a_warning_changes_nothing(root, module):
    before = published(root)
    write_records(root, invented_papers(14))
    (root / "site_src/about.md").write_text("[Nowhere](missing.md)")
    assert "missing.md" in run(module, "build", "--strict", cwd=root, succeeds=False).stderr
    assert published(root) == before


def test_a_broken_template_is_named_with_its_line(root):
    before = published(root)
    (root / "overrides/paperindex").mkdir(parents=True)
    write_config(root, theme={"name": "material", "custom_dir": "overrides"})
    for name in ("paperindex/paper.html", "main.html"):
        (root / "overrides" / name).write_text("\n{% if %}")
        assert f"{name}:2:" in paperindex("build", cwd=root, succeeds=False).stderr
    assert published(root) == before


FAULTS = {"is not UTF-8": b"\ncaf\xe9", "ZeroDivisionError": b"\n{{ 1 / (page.url | length * 0) }}"}


@pytest.mark.parametrize("name", ["paperindex/paper.html", "paperindex/home.html"])
def test_any_fault_in_a_template_is_named_with_its_line(root, name):
    (root / "overrides/paperindex").mkdir(parents=True)
    write_config(root, theme={"name": "material", "custom_dir": "overrides"})
    for cause, content in FAULTS.items():
        (root / "overrides" / name).write_bytes(content)
        assert f"{name}:2: {cause}" in paperindex("build", cwd=root, succeeds=False).stderr.replace("\\", "/")


def test_a_first_build_minds_no_unused_template_and_warns_once(tmp_path):
    write_records(tmp_path, invented_papers(3))
    write_config(tmp_path, {"workers": 2}, theme={"name": "material", "custom_dir": "overrides", "locale": "sw"})
    (tmp_path / "overrides/paperindex").mkdir(parents=True)
    (tmp_path / "overrides/paperindex/map.html").write_text("{{ f(a=1, a=2) }}")
    assert paperindex("build", cwd=tmp_path).stderr.count("No translations could be found") == 1


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
@pytest.mark.parametrize("nth", [1, 2], ids=["the first worker", "the second"])
def test_ctrl_c_during_a_fork_stops_the_build(root, nth):
    before = published(root)
    write_records(root, invented_papers(FORK_THRESHOLD))
    shutil.rmtree(root / ".paperindex")
    (root / "hook.py").write_text(
        "import itertools, os, signal\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "forks = itertools.count(1)\n"
        f"os.register_at_fork(after_in_parent=lambda: next(forks) == {nth} and signal.raise_signal(signal.SIGINT))\n"
    )
    write_config(root, {"workers": 2}, hooks=["hook.py"])
    assert paperindex("build", cwd=root, succeeds=False, timeout=120).returncode == 130
    assert published(root) == before


@pytest.mark.parametrize("event", ["on_files", "on_post_build"])
def test_a_killed_build_changes_nothing(root, event):
    before = published(root)
    write_records(root, invented_papers(14))
    (root / "hook.py").write_text(f"import os\ndef {event}(*_, **__):\n    os._exit(9)\n")
    write_config(root, hooks=["hook.py"])
    assert paperindex("build", cwd=root, succeeds=False).returncode == 9
    assert published(root) == before
    assert_recovers(root, 14)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
@pytest.mark.parametrize("largest_file", [500, 20_000])
def test_running_out_of_room_changes_nothing(root, largest_file):
    import resource

    before = published(root)
    write_records(root, invented_papers(20))
    limit = (largest_file, largest_file)
    done = paperindex(
        "build", cwd=root, succeeds=False, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, limit)
    )
    assert "File too large" in done.stderr
    assert published(root) == before
    assert_recovers(root, 20)


def test_builds_at_once_each_leave_a_whole_site(root):
    write_records(root, invented_papers(30))
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda _: paperindex("build", cwd=root), range(3)))
    together = published(root)
    paperindex("build", "--out", "alone", cwd=root)
    assert together[0] == digests(root / "alone")


@pytest.mark.parametrize("foreign", ["thesis.txt", "papers/mine.html", ".env"])
def test_an_output_folder_with_other_files_is_refused(root, foreign):
    (root / "site" / foreign).write_text("not ours")
    before = published(root)
    assert foreign in paperindex("build", cwd=root, succeeds=False).stderr
    assert foreign in run("mkdocs", "build", cwd=root, succeeds=False).stderr
    assert published(root) == before


def test_git_and_cname_survive_a_rebuild(root):
    (root / "site/.git").mkdir()
    (root / "site/.git/HEAD").write_text("ref")
    (root / "site/CNAME").write_text("papers.example.org")
    write_records(root, invented_papers(13))
    paperindex("build", "--zip", "site.zip", cwd=root)
    assert (root / "site/.git/HEAD").read_text() == "ref"
    assert (root / "site/CNAME").read_text() == "papers.example.org"
    assert not [name for name in zipfile.ZipFile(root / "site.zip").namelist() if name.startswith(".git")]


def test_the_archive_replaces_only_our_own(root):
    (root / "thesis.zip").write_text("not ours")
    assert "not made by paperindex" in paperindex("build", "--zip", "thesis.zip", cwd=root, succeeds=False).stderr
    assert (root / "thesis.zip").read_text() == "not ours"
    paperindex("build", "--zip", "site.zip", cwd=root)
    first = (root / "site.zip").read_bytes()
    paperindex("build", "--zip", "site.zip", cwd=root)
    assert (root / "site.zip").read_bytes() == first


def put_site(folder, **files):
    output = OutputFolder(folder)
    output.prepare()
    for name, text in files.items():
        (output.staging / name).write_text(text)
    output.seal()
    output.replace()


@pytest.mark.parametrize("mounted", [False, True])
def test_a_site_is_replaced_where_folders_cannot_be_swapped(tmp_path, monkeypatch, mounted):
    (site := tmp_path / "site").mkdir()
    monkeypatch.setattr(output_folder, "_exchange", lambda *_: False)
    monkeypatch.setattr(os.path, "ismount", lambda _: mounted)
    put_site(site, old="1", both="1")
    (site / "CNAME").write_text("kept")
    put_site(site, new="2", both="2")
    assert {file.name: file.read_text() for file in site.glob("[!.]*")} == {"new": "2", "both": "2", "CNAME": "kept"}


def test_a_site_caught_between_two_renames_comes_back(tmp_path):
    put_site(tmp_path / "site", page="1")
    output = OutputFolder(tmp_path / "site")
    output.path.rename(output.retired)
    output.prepare()
    assert (output.path / "page").read_text() == "1"


def test_old_addresses_lead_somewhere_after_a_merge_and_a_venue_change(tmp_path, page, site_url):
    titled = {"title": "Counting Owls at Night", "venue": "Owl Days", "year": 2024}
    abstract = invented_papers(1)[0]["abstract"]
    write_records(tmp_path, [titled, {"abstract": abstract}])
    paperindex("build", "papers", cwd=tmp_path)
    old = [paper["path"] for paper in exported(tmp_path, "papers")]
    write_records(tmp_path, [titled | {"abstract": abstract, "venue": "Owl Week"}, {"abstract": abstract}])
    paperindex("build", "papers", cwd=tmp_path)
    (merged,) = exported(tmp_path, "papers")
    base = site_url(tmp_path / "site")
    assert len(old) == 2
    for path, target in [*((path, merged["path"]) for path in old), ("venues/owl-days-2024.html", "venues/index.html")]:
        page.goto(base + path, wait_until="commit")
        page.wait_for_url(base + target)


def test_an_export_cut_short_by_its_reader_is_quiet(root):
    write_records(root, invented_papers(200))
    command = [sys.executable, "-m", "generator", "export"]
    with subprocess.Popen(
        command, cwd=root, env=ENVIRONMENT, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


STALE_COPIES = {
    "paperindex/parts.html": "{% macro paper_list(papers, root) %}{% endmacro %}",  # Our own templates then fail.
    "paperindex/paper.html": '{% extends "main.html" %}{% block content %}{{ overview.papers.count }}{% endblock %}',
}


@pytest.mark.parametrize("name", STALE_COPIES)
def test_a_stale_copy_of_a_template_is_named_with_the_upgrade_step(root, name):
    (root / "overrides/paperindex").mkdir(parents=True)
    (root / "overrides" / name).write_text(STALE_COPIES[name])
    write_config(root, theme={"name": "material", "custom_dir": "overrides"})
    said = paperindex("build", cwd=root, succeeds=False).stderr.replace("\\", "/")
    assert re.search(f"overrides/{name} comes from an earlier paperindex, copy .*theme/{name} again", said)
