"""The preview server."""

import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from playwright.sync_api import expect

from benchmarks.invented import invented_papers
from tests.support import ENVIRONMENT, digests, exported, paperindex, run, write_config, write_records

MOTHS = {"title": "Moths by Lamplihgt", "abstract": "This invented paper counts the moths that come to one lamp."}
README = "# Ours\n\n<!-- paperindex:start -->\n<!-- paperindex:end -->\n"
MISTAKES = {"copyright: a: b\n": "mkdocs.yml:1: not valid YAML", "extra_css: 3\n": "mkdocs.yml: Aborted with a conf"}


def eventually(condition):
    for _ in range(600):
        with suppress(OSError):
            if condition():
                return
        time.sleep(0.1)
    pytest.fail("it never happened")


@pytest.mark.parametrize("module", ["generator", "mkdocs"])
def test_the_preview_follows_edits_survives_a_broken_source_and_then_rests(tmp_path, module):
    papers = invented_papers(3)
    write_records(tmp_path, [*papers, MOTHS])
    (tmp_path / "overrides/partials").mkdir(parents=True)
    write_config(tmp_path, theme={"name": "material", "custom_dir": "overrides"})
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"

    def shows(text, path="venues/invented-a-2023.html"):
        with build_opener(ProxyHandler({})).open(f"http://{address}/{path}", timeout=20) as response:
            return text in response.read().decode()

    log = tmp_path / "log.txt"
    command = [sys.executable, "-m", module, "serve", "--dev-addr", address]
    with log.open("w") as errors, subprocess.Popen(command, cwd=tmp_path, env=ENVIRONMENT, stderr=errors) as server:
        try:
            eventually(lambda: shows(papers[0]["title"]))
            (tmp_path / "papers/cut.json").write_text('[{"title": "Ba')
            eventually(lambda: "cut.json:1" in log.read_text())
            assert shows(papers[0]["title"])
            (tmp_path / "papers/cut.json").write_text('[{"title": "Bats", "venue": "Invented A", "year": 2023}]')
            eventually(lambda: shows(">Bats<"))
            (tmp_path / "corrections.yml").write_text("version: 1\npapers:\n  - match: Bats\n    set: {title: Owls}\n")
            eventually(lambda: shows(">Owls<"))
            (tmp_path / "overrides/partials/copyright.html").write_text("{% if %}")
            eventually(lambda: "copyright.html:1" in log.read_text())
            (tmp_path / "overrides/partials/copyright.html").write_text("Kept by voles")
            eventually(lambda: shows("Kept by voles"))
            (tmp_path / "site_src/team.md").write_text("# The team")
            eventually(lambda: shows("The team", "team.html"))

            settings = (tmp_path / "mkdocs.yml").read_text()
            for mistake, message in MISTAKES.items():
                (tmp_path / "mkdocs.yml").write_text(mistake + settings)
                eventually(lambda message=message: message in log.read_text())
                assert shows("The team", "team.html")
            (tmp_path / "mkdocs.yml").write_text(settings)

            address_before = next(each["path"] for each in exported(tmp_path) if each["title"] == MOTHS["title"])
            write_records(tmp_path, [*papers, MOTHS | {"title": "Counting Moths by Lamplight"}])
            eventually(lambda: shows("Counting Moths by Lamplight", address_before))
            time.sleep(2)
            builds = log.read_text().count("Detected file changes")
            time.sleep(3)
            assert log.read_text().count("Detected file changes") == builds
        finally:
            server.terminate() if sys.platform == "win32" else server.send_signal(signal.SIGINT)
    assert "Traceback" not in log.read_text()
    assert not (tmp_path / "addresses.tsv").exists()  # A preview publishes nothing.


@pytest.fixture
def preview(tmp_path):
    """Starts `paperindex serve`, and gives a function that reads an address, or gives None for a missing one."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    servers = []

    def read(path):
        try:
            with build_opener(ProxyHandler({})).open(f"http://{address}/{path}", timeout=60) as response:
                return re.sub(rb"(?s)<script>\s*var livereload.*?</script>", b"", response.read())
        except HTTPError as error:
            assert error.code == 404
            return None

    def start(module, *arguments):
        command = [sys.executable, "-m", module, "serve", "--dev-addr", address, *arguments]
        with (tmp_path / "log.txt").open("w") as errors:
            servers.append(subprocess.Popen(command, cwd=tmp_path, env=ENVIRONMENT, stderr=errors))
        eventually(lambda: read("index.html"))
        return read

    start.url = f"http://{address}/"
    yield start
    for server in servers:
        server.terminate()
        server.wait()
    assert "Traceback" not in (tmp_path / "log.txt").read_text()


def test_after_edits_every_address_gives_what_a_build_makes(tmp_path, preview):
    papers = invented_papers(30)
    write_records(tmp_path, [*papers, MOTHS])
    write_config(tmp_path, {"page_size": 4, "readme": "README.md"}, site_url=preview.url)
    (tmp_path / "README.md").write_text(README)
    (tmp_path / "site_src/ours.md").write_text("# Ours\n\n<!-- paperindex/list {year: 2023} -->\n")
    moths = next(each["path"] for each in exported(tmp_path) if each["title"] == MOTHS["title"])
    read = preview("generator")
    assert not (tmp_path / "site_src/papers").exists()  # Pages are made when asked for.
    manifest = read("search/manifest.js")
    assert b"Lamplihgt" in read(moths)

    write_records(tmp_path, [*papers, {"title": "Invented Bats", "venue": "Invented A", "year": 2023}])
    eventually(lambda: read(moths) is None)
    assert read("search/manifest.js") != manifest
    assert b"Invented Bats" in read("ours.html")
    assert (tmp_path / "README.md").read_text() == README
    assert read("papers/../../mkdocs.yml") is None

    (tmp_path / "addresses.tsv").write_bytes(read("addresses.tsv"))  # It remembers that the bats came later.
    paperindex("build", cwd=tmp_path)
    for path in sorted(digests(tmp_path / "site").keys() - {".paperindex-files"}):
        assert read(path) == (tmp_path / "site" / path).read_bytes(), path


def test_without_live_reload_every_page_is_there(tmp_path, preview):
    write_records(tmp_path, [MOTHS])
    write_config(tmp_path)
    read = preview("mkdocs", "--no-livereload")
    assert b"Lamplihgt" in read(exported(tmp_path)[0]["path"])


BREAKAGES = {
    "mkdocs.yml": ("copyright: a: b\n", "mkdocs.yml:1: not valid YAML"),
    "site_src/ours.md": ("<!-- paperindex/list {yaer: 2023} -->\n", "no condition 'yaer'"),
}


@pytest.mark.parametrize("name", BREAKAGES)
def test_a_typo_after_an_edit_to_the_papers_keeps_the_last_good_pages(tmp_path, preview, page, name):
    write_records(tmp_path, papers := invented_papers(3))
    write_config(tmp_path)
    (tmp_path / "site_src/ours.md").write_text("# Ours\n\n<!-- paperindex/list {year: 2023} -->\n")
    read, file, (typo, message) = preview("generator"), tmp_path / name, BREAKAGES[name]
    write_records(tmp_path, [*papers, {"title": "Invented Bats", "venue": "Invented A", "year": 2023}])
    eventually(lambda: b"Invented Bats" in read("all.html"))
    good = file.read_text()
    file.write_text(typo + good)
    eventually(lambda: message in (tmp_path / "log.txt").read_text())
    assert read("index.html") and b"Invented Bats" in read("all.html")
    page.goto(preview.url + "ours.html")
    expect(page.locator("h1")).to_contain_text("Ours")
    file.write_text(good)
    expect(page.locator("main")).to_contain_text("Invented Bats")


def test_a_tab_on_a_missing_page_shows_it_once_it_exists(tmp_path, preview, page):
    write_records(tmp_path, [MOTHS])
    write_config(tmp_path)
    preview("generator")
    assert page.goto(preview.url + "team.html").status == 404
    (tmp_path / "site_src/team.md").write_text("# The team")
    expect(page.locator("h1")).to_contain_text("The team")


def test_the_first_added_paper_is_shown(tmp_path, preview):
    (tmp_path / "README.md").write_text("- [Finding Invented Bats at Night](https://example.org/bats.pdf)\n")
    write_config(tmp_path, {"sources": ["README.md"]})
    read = preview("generator")
    (tmp_path / "added-papers.csv").write_text("title\nInvented Voles\n")
    eventually(lambda: b"Invented Voles" in read("all.html"))


@pytest.mark.parametrize("module", ["generator", "mkdocs"])
def test_a_busy_port_is_named_with_the_way_out(tmp_path, module):
    write_records(tmp_path, [MOTHS])
    write_config(tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        said = run(module, "serve", "--dev-addr", f"127.0.0.1:{port}", cwd=tmp_path, succeeds=False).stderr
    assert f"cannot serve on port {port} of 127.0.0.1" in said and "--dev-addr" in said
