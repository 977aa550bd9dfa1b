"""The owner's files outlive every build, and the exit status says whether the site changed."""

import os
import shutil
import subprocess
import sys
import zlib

import pytest

from benchmarks.invented import invented_papers
from generator.pages.kinds.downloads import gzip_joined, gzip_part
from generator.site import output_folder
from tests.support import ENVIRONMENT, digests, paperindex, write_config, write_records

OWNERS = ("feed.xml", "downloads/catalog.bib", "all.html", "new.html")


@pytest.fixture
def root(tmp_path):
    write_records(tmp_path, invented_papers(6))
    write_config(tmp_path)
    return tmp_path


@pytest.mark.parametrize("built_before", [False, True])
def test_the_owners_feed_and_download_are_never_overwritten(root, built_before):
    if built_before:
        paperindex("build", cwd=root)
    (root / "site_src/downloads").mkdir(exist_ok=True)
    for name in OWNERS:
        (root / "site_src" / name).write_text("mine")
    for count in (7, 8):
        write_records(root, invented_papers(count))
        assert "Your own feed.xml is used" in paperindex("build", cwd=root).stderr
        assert {(root / folder / name).read_text() for folder in ("site", "site_src") for name in OWNERS} == {"mine"}
        shutil.rmtree(root / ".paperindex")


def test_with_the_inventory_lost_a_copy_is_adopted_and_anything_else_refused(root):
    paperindex("build", cwd=root)
    for count, succeeds in ((6, True), (7, False)):
        (root / "site_src/.paperindex-files").unlink()
        shutil.rmtree(root / ".paperindex")
        write_records(root, invented_papers(count))
        feed = (root / "site_src/feed.xml").read_bytes()
        done = paperindex("build", cwd=root, succeeds=succeeds)
        assert (root / "site_src/feed.xml").read_bytes() == feed
    assert "does not show that it wrote" in done.stderr


def test_a_build_waits_for_one_with_another_temporary_folder(root):
    (root / "hook.py").write_text(
        "import sys\ndef on_files(*_, **__):\n    print('building', flush=True)\n    sys.stdin.read()\n"
    )
    write_config(root, hooks=["hook.py"])

    def start(name):
        (root / name).mkdir()
        command, pipe = [sys.executable, "-m", "generator", "build"], subprocess.PIPE
        environment = ENVIRONMENT | {"TMPDIR": str(root / name)}
        return subprocess.Popen(command, cwd=root, env=environment, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT)

    with start("one") as first:
        assert b"building" in map(bytes.strip, first.stdout)
        with start("two") as second:
            heard = next(line for line in second.stdout if line.startswith((b"Waiting", b"building")))
            first.communicate()
            second.communicate()
    assert heard.startswith(b"Waiting")
    assert (first.returncode, second.returncode) == (0, 0) and (root / "site/index.html").is_file()


def test_cname_and_git_are_there_the_moment_the_site_is_swapped(tmp_path, monkeypatch):
    (site := tmp_path / "site").mkdir()
    (site / ".git/objects").mkdir(parents=True)
    (site / ".git/objects/ab").write_text("object")
    (site / "CNAME").write_text("papers.example.org")
    before = digests(site)
    output = output_folder.OutputFolder(site)
    output.prepare()
    (output.staging / "index.html").write_text("new")
    output.seal()
    monkeypatch.setattr(output, "_clear_up", lambda _: sys.exit("killed"))
    with pytest.raises(SystemExit):
        output.replace()
    assert (site / "index.html").is_file() and before.items() <= digests(site).items()


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")  # noqa: PTH110
def test_an_archive_that_does_not_fit_leaves_the_site_as_it_was(root):
    paperindex("build", cwd=root)
    before = digests(root / "site")
    write_records(root, invented_papers(7))
    (root / ".site.zip.paperindex-partial").symlink_to("/dev/full")
    assert "site.zip: the disk is full" in paperindex("build", "--zip", "site.zip", cwd=root, succeeds=False).stderr
    assert digests(root / "site") == before and not (root / "site.zip").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX pipes")
@pytest.mark.parametrize("how", ["closed", "unread"])
def test_a_build_that_nobody_listens_to_succeeds(root, how):
    reading, writing = os.pipe()
    os.close(reading)
    options = {"stderr": writing} if how == "unread" else {"preexec_fn": lambda: os.close(2)}
    command = [sys.executable, "-m", "generator", "build"]
    done = subprocess.run(command, cwd=root, env=ENVIRONMENT, stdout=subprocess.PIPE, **options)
    os.close(writing)
    assert (done.returncode, done.stdout) == (0, b"") and (root / "site/index.html").is_file()


def test_compressed_parts_make_one_stream():
    texts = [b"", b"id,title\r\n", "“Owls”\n".encode() * 9000, b"", b"end"]
    unpacker = zlib.decompressobj(wbits=31)  # It checks the CRC, and stops after one stream, as browsers do.
    assert unpacker.decompress(gzip_joined(list(map(gzip_part, texts)))) == b"".join(texts)
    assert unpacker.eof and not unpacker.unused_data


def test_check_finds_what_only_a_build_would_and_changes_nothing(root):
    (root / "site_src/about.md").write_text("# About\n\nSee [the venues](venues/index.md).\n\nAnd [this](gone.md).\n")
    before = digests(root)
    assert "warning: site_src/about.md:5: contains a link 'gone.md'" in paperindex("check", cwd=root).stderr
    done = paperindex("check", "--strict", cwd=root, succeeds=False)
    assert "venues/index.md" not in done.stderr and "Errors: 0; warnings: 1." in done.stdout
    assert digests(root) == before

    (root / "overrides").mkdir()
    (root / "overrides/main.html").write_text("\n{% if %}")
    write_config(root, theme={"name": "material", "custom_dir": "overrides"})
    assert "main.html:2:" in paperindex("check", cwd=root, succeeds=False).stderr


def test_check_gives_the_notes_that_only_a_build_would(root):
    paperindex("build", cwd=root)
    write_records(root, invented_papers(5))
    assert "note: addresses.tsv: " in paperindex("check", "--strict", cwd=root).stdout


def test_an_edit_to_a_generated_page_stops_the_build_and_is_kept(root):
    paperindex("build", cwd=root)
    page = min((root / "site_src/papers").iterdir())
    generated = page.read_bytes()
    page.write_bytes(generated.replace(b"\n", b"\r\n"))  # As git may do, and that is no edit.
    paperindex("build", cwd=root)
    page.write_bytes(edited := generated + b"\nAn erratum.\n")
    shutil.rmtree(root / ".paperindex")
    said = paperindex("build", cwd=root, succeeds=False).stderr
    assert f"site_src/papers/{page.name}:2: this generated page has been edited" in said
    assert page.read_bytes() == edited
    page.unlink()
    paperindex("build", cwd=root)
    assert page.read_bytes() == generated


@pytest.mark.parametrize("builds_between", [0, 1])
def test_changed_copies_of_a_removed_papers_files_are_kept_but_not_published(root, builds_between):
    (root / "pdfs").mkdir()
    (root / "pdfs/owls.pdf").write_text("%PDF owls")
    write_config(root, {"sources": [{"path": "papers", "files": ["pdfs"]}]})
    write_records(root, [*invented_papers(2), {"title": "Invented Owls", "pdf": "owls.pdf"}])
    paperindex("build", cwd=root)
    copy, (page,) = root / "site_src/files/pdfs/owls.pdf", root.glob("site_src/papers/invented-owls-*")
    copy.write_text("%PDF owls, annotated")
    for _ in range(builds_between):
        paperindex("build", cwd=root)
    page.write_text(page.read_text("utf-8") + "An erratum.", "utf-8")
    for count in (2, 3):
        write_records(root, invented_papers(count))
        assert "owls.pdf: this generated file has been changed" in paperindex("build", cwd=root).stderr
        assert not [
            path for path in digests(root / "site") if "owls" in path and path.startswith(("files", "papers/inv"))
        ]
    assert copy.read_text() == "%PDF owls, annotated" and page.read_text("utf-8").endswith("An erratum.")
