"""What macOS and Windows do differently, imitated so that it is tested on any system."""

import os
import re
import stat
from pathlib import Path

import pytest

from generator.cli.origin import InstallSource
from generator.cli.starting import start_project
from generator.model.problem import InputError
from generator.runtime.files import list_files
from generator.runtime.resources import TEMPLATES
from generator.site import output_folder
from generator.site.ownership import refuse_case_clashes
from tests.support import REPOSITORY, digests, git, paperindex

EXAMPLES = sorted(folder.name for folder in (TEMPLATES / "examples").iterdir())
NOT_ON_WINDOWS = re.compile(r'(?i)[<>:"\\|?*]|[. ](/|$)|(^|/)(con|prn|aux|nul|com\d|lpt\d)([./]|$)')


@pytest.mark.parametrize("purpose", EXAMPLES)
def test_windows_line_ends_and_code_pages_do_not_change_the_site(tmp_path, purpose):
    for name in ("unix", "windows"):
        start_project(tmp_path / name, InstallSource("."), purpose)
    for file in (tmp_path / "windows").rglob("*.*"):
        if file.is_file() and b"\0" not in file.read_bytes() and file.suffix != ".pdf":
            file.write_bytes(re.sub(rb"\r?\n", b"\r\n", file.read_bytes()))
    paperindex("build", "--strict", cwd=tmp_path / "unix")
    no_default_encoding = {"PYTHONWARNDEFAULTENCODING": "1", "PYTHONWARNINGS": "always::EncodingWarning"}
    said = paperindex("build", "--strict", cwd=tmp_path / "windows", env=no_default_encoding).stderr
    assert not re.findall(r".*generator[/\\].*EncodingWarning", said)
    site = digests(tmp_path / "unix/site")
    assert digests(tmp_path / "windows/site") == site
    assert len({path.casefold() for path in site}) == len(site) and not any(map(NOT_ON_WINDOWS.search, site))


def test_a_checkout_on_windows_has_the_same_templates(tmp_path):
    (tmp_path / ".gitattributes").write_bytes((REPOSITORY / ".gitattributes").read_bytes())
    (tmp_path / "page.html").write_bytes(b"one\ntwo\n")
    git(tmp_path, "init")
    git(tmp_path, "add", "--all")
    git(tmp_path, "-c", "core.autocrlf=true", "checkout-index", "--all", "--prefix=copy/")
    assert (tmp_path / "copy/page.html").read_bytes() == b"one\ntwo\n"


@pytest.mark.parametrize(("theirs", "rival"), [("Search.md", "Search.md"), ("Papers/mine.md", "Papers")])
def test_the_owners_file_is_not_overwritten_under_another_spelling(tmp_path, theirs, rival):
    (file := tmp_path / theirs).parent.mkdir(exist_ok=True)
    file.write_text("Mine")
    ours, alias = ["search.md", "papers/owls.md"], tmp_path / rival.lower()
    if not alias.exists():  # This disk tells them apart, so there is no clash until a link joins them.
        refuse_case_clashes(tmp_path, ours, [theirs])
        alias.symlink_to(rival)
    with pytest.raises(InputError, match=f"/{rival}: paperindex needs to write {alias.name},"):
        refuse_case_clashes(tmp_path, ours, [theirs])


def put_site(folder, text):
    output = output_folder.OutputFolder(folder)
    output.prepare()
    (output.staging / f"{text}.html").write_text(text)
    output.seal()
    output.replace()


def test_a_site_that_a_program_has_open_is_replaced_file_by_file(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "in use by another process")

    put_site(tmp_path / "site", "old")
    (tmp_path / "site/CNAME").write_text("kept")
    monkeypatch.setattr(output_folder, "_exchange", lambda *_: False)
    monkeypatch.setattr(Path, "rename", refuse)
    put_site(tmp_path / "site", "new")
    assert sorted(list_files(tmp_path)) == ["site/.paperindex-files", "site/CNAME", "site/new.html"]


def test_gits_read_only_files_do_not_keep_an_old_site_from_going(tmp_path, monkeypatch):
    def unlink(path, *, dir_fd=None, real=os.unlink):
        if not os.stat(path, dir_fd=dir_fd).st_mode & stat.S_IWRITE:
            raise PermissionError(13, "read-only")
        real(path, dir_fd=dir_fd)

    put_site(tmp_path / "site", "old")
    (tmp_path / "site/.git").mkdir()
    (tmp_path / "site/.git/pack").write_text("history")
    (tmp_path / "site/.git/pack").chmod(stat.S_IREAD)
    monkeypatch.setattr(os, "unlink", unlink)
    put_site(tmp_path / "site", "new")
    assert [folder.name for folder in tmp_path.iterdir()] == ["site"]
    assert (tmp_path / "site/.git/pack").read_text() == "history"
