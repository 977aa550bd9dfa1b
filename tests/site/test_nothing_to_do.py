"""A build that finds nothing changed leaves the site alone, and any change at all is noticed."""

import json
import os
import re
import sys

import pytest

from benchmarks.invented import invented_papers
from tests.support import digests, paperindex, write_config, write_records

PAPERS = [*invented_papers(3), {"title": "Invented Owls", "pdf": "owls.pdf", "poster": "lost.pdf"}]
OPTIONS = {"sources": [{"path": "papers", "files": ["pdfs"]}]}


def build(root, *arguments):
    """Whether the site was replaced, and what was said apart from the time and the progress."""
    before = (root / "site").stat().st_ino if (root / "site").exists() else None
    said = re.sub(r"(?m)^(Done in .*|[\w ]+: \d+ of \d+)\n", "", paperindex("build", *arguments, cwd=root).stderr)
    return (root / "site").stat().st_ino != before, said


@pytest.fixture
def root(tmp_path):
    write_records(tmp_path, PAPERS)
    write_config(tmp_path, OPTIONS)
    (tmp_path / "pdfs").mkdir()
    (tmp_path / "pdfs/owls.pdf").write_text("%PDF owls")
    (tmp_path / "site_src/about.md").write_text("# About\n")
    return tmp_path


def test_the_second_build_does_nothing_and_says_the_same(root):
    _, said = build(root)
    before = digests(root / "site")
    assert "warning: papers/papers.jsonl:4" in said
    assert build(root) == (False, re.sub(r"Read from .*\n(?:  .*\n)+", "", said))
    assert digests(root / "site") == before
    assert "papers.jsonl:4" in paperindex("build", "--strict", cwd=root, succeeds=False).stderr


def test_every_kind_of_change_is_noticed(root):
    def edit_unseen(file, old, new):
        status = file.stat()
        file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
        os.utime(file, ns=(status.st_atime_ns, status.st_mtime_ns))

    def write(path, text):
        (root / path).parent.mkdir(exist_ok=True)
        return lambda: (root / path).write_text(text)

    changes = {
        "a source, with its size and time kept": lambda: edit_unseen(root / "papers/papers.jsonl", "Owls", "Emus"),
        "a new source": write("papers/more.json", json.dumps([{"title": "Invented Bats"}])),
        "corrections": write("corrections.yml", "version: 1\n"),
        "a vocabulary": write("topics.yml", "version: 1\ntopics:\n  Owls: [owl]\n"),
        "a translation": write("locales/en.yml", "version: 1\n"),
        "a named file": write("pdfs/owls.pdf", "%PDF more owls"),
        "the owner's page": write("site_src/about.md", "# About us\n"),
        "settings": lambda: write_config(root, OPTIONS, site_name="Renamed"),
        "damage to the site": write("site/search.html", ""),
        "a lost ledger": (root / "addresses.tsv").unlink,
    }
    build(root)
    for name, change in changes.items():
        change()
        assert build(root)[0], name
        assert not build(root)[0], name


@pytest.mark.parametrize("settings", [{"hooks": ["hook.py"]}, {"markdown_extensions": ["pymdownx.snippets"]}])
def test_code_that_could_read_anything_always_runs(root, settings):
    (root / "hook.py").write_text("")
    write_config(root, OPTIONS, **settings)
    build(root)
    assert build(root)[0]


@pytest.mark.skipif(sys.platform == "win32", reason="making a link needs a privilege there")
def test_an_edit_inside_a_linked_folder_is_published(root):
    (root / "notes").mkdir()
    (root / "site_src/notes").symlink_to(root / "notes")
    for text in ("Owls hoot.", "Owls screech."):
        (root / "notes/owls.md").write_text(text)
        build(root)
        assert text in (root / "site/notes/owls.html").read_text("utf-8")


def test_a_retired_address_is_told_of_once(root):
    build(root)
    write_records(root, PAPERS[1:])
    assert "no longer has a page" in build(root)[1]
    assert "no longer has a page" not in build(root)[1]
