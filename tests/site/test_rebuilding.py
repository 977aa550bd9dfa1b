"""The fast path and the cache change how long a build takes, and nothing else."""

import shutil

import pytest

from benchmarks.invented import invented_papers
from generator.runtime.workers import BATCH, SPAWN_THRESHOLD
from tests.site.parsing import parsed
from tests.site.samples import BARE, HOSTILE, OWLS
from tests.support import REPOSITORY, digests, exported, paperindex, run, write_config, write_records


def fresh_build(root, tmp_path_factory):
    copy = tmp_path_factory.mktemp("fresh")
    ours = shutil.ignore_patterns(".paperindex", "site", "site_src")
    shutil.copytree(root, copy, ignore=ours, dirs_exist_ok=True)
    (copy / "site_src").mkdir()
    paperindex("build", cwd=copy, env={"PYTHONHASHSEED": "7"})
    return digests(copy / "site")


@pytest.fixture
def root(tmp_path):
    write_records(tmp_path, invented_papers(40))
    write_config(tmp_path, {"page_size": 3})
    paperindex("build", cwd=tmp_path)
    return tmp_path


CUSTOMISED = {
    "theme": {"name": "material", "custom_dir": "overrides", "palette": {"primary": "teal"}},
    "markdown_extensions": ["smarty", "attr_list", "pymdownx.smartsymbols", "pymdownx.mark"],
}


@pytest.mark.parametrize("settings", [{}, CUSTOMISED], ids=["stock theme", "customised"])
def test_fast_pages_equal_those_of_stock_mkdocs_without_the_plugin(tmp_path, settings):
    shutil.copytree(REPOSITORY / "papers", tmp_path / "papers")
    write_records(tmp_path, [OWLS, BARE, HOSTILE, *invented_papers(2 * BATCH)])
    write_config(
        tmp_path, {"workers": 2}, site_url="https://example.org/lab/", extra_javascript=["extra.js"], **settings
    )
    (tmp_path / "site_src/about.md").write_text("# About us\n\nSee [the topics](topics/index.md).\n")
    (tmp_path / "overrides").mkdir()
    (tmp_path / "overrides/main.html").write_text(
        '{% extends "base.html" %}{% block announce %}Hello from {{ page.url }} {{ "a.png" | url }}{% endblock %}'
    )
    paperindex("build", "--strict", cwd=tmp_path)
    paperindex("generate", "--standalone", cwd=tmp_path)
    assert "paperindex:" not in (tmp_path / "mkdocs.standalone.yml").read_text("utf-8")
    run("mkdocs", "build", "--strict", "-f", "mkdocs.standalone.yml", cwd=tmp_path)

    ours, stock = digests(tmp_path / "site"), digests(tmp_path / "site-standalone")
    compared = ours.keys() - {".paperindex-files", "sitemap.xml"}
    for path in (path for path in compared if ours[path] != stock[path]):  # One may have an entity for a character.
        assert path.endswith(".html")
        ours_html, stock_html = ((tmp_path / site / path).read_text("utf-8") for site in ("site", "site-standalone"))
        assert parsed(ours_html) == parsed(stock_html), path
    assert {path for path in stock if path.endswith(".html")} <= compared
    assert ("Hello from papers/" in next((tmp_path / "site/papers").iterdir()).read_text("utf-8")) == bool(settings)


def test_spawned_workers_build_the_same_site_as_none(tmp_path):
    write_records(tmp_path, invented_papers(SPAWN_THRESHOLD))
    write_config(tmp_path, {"workers": 1})
    paperindex("build", "--out", "serial", cwd=tmp_path)
    shutil.rmtree(tmp_path / ".paperindex")
    # A second thread rules out forking, as on macOS and Windows.
    (tmp_path / "hook.py").write_text(
        "import multiprocessing, threading\n"
        "threading.Thread(target=threading.Event().wait, daemon=True).start()\n"
        "def on_post_build(**_):\n    print(multiprocessing.active_children())\n"
    )
    write_config(tmp_path, {"workers": 2}, hooks=["hook.py"])
    assert paperindex("build", cwd=tmp_path).stdout.count("<SpawnProcess") == 2
    assert digests(tmp_path / "site") == digests(tmp_path / "serial")


def test_a_rebuild_equals_a_fresh_build_and_redoes_few_pages(root, tmp_path_factory):
    before = {file: file.stat().st_mtime_ns for file in (root / "site/papers").iterdir()}
    papers = invented_papers(40)
    papers[7]["abstract"] += " We also count owls."
    write_records(root, papers[::-1])
    paperindex("build", cwd=root)
    assert 1 <= sum(file.stat().st_mtime_ns != time for file, time in before.items()) <= 20
    (root / "addresses.tsv").unlink()
    assert digests(root / "site") == fresh_build(root, tmp_path_factory)


def test_a_removed_paper_leaves_nothing_behind(root, tmp_path_factory):
    gone = next(paper for paper in exported(root) if paper["title"] == invented_papers(1)[0]["title"])
    shutil.rmtree(root / ".paperindex")
    write_records(root, invented_papers(40)[1:])
    paperindex("build", cwd=root)
    for folder in ("site", "site_src"):
        naming = [f.name for f in (root / folder).rglob("*") if f.is_file() and gone["id"].encode() in f.read_bytes()]
        assert naming == []
    assert digests(root / "site") == fresh_build(root, tmp_path_factory)  # So the search index has no trace either.


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-9] + b"\0" * 9, lambda data: data[::-1]])
def test_damage_to_the_cache_or_the_old_site_costs_only_time(root, damage):
    before = digests(root / "site")
    for file in (root / ".paperindex/cache").iterdir():
        file.write_bytes(damage(file.read_bytes()))
    paperindex("build", cwd=root)
    assert digests(root / "site") == before
    for file in [*(root / "site/papers").iterdir(), *(root / "site_src/search").rglob("*.js")]:
        file.write_bytes(damage(file.read_bytes()))
    paperindex("build", cwd=root)
    assert digests(root / "site") == before


def test_settings_and_templates_are_part_of_the_cache_key(root):
    def a_page():
        paperindex("build", "--strict", cwd=root)
        return min((root / "site/papers").iterdir()).read_text("utf-8")

    (root / "overrides/partials").mkdir(parents=True)
    (root / "pages").mkdir()
    write_config(
        root, {"page_templates": "pages"}, site_name="Renamed", theme={"name": "material", "custom_dir": "overrides"}
    )
    assert "Renamed" in a_page()
    (root / "overrides/partials/copyright.html").write_text("Kept by owls")
    assert "Kept by owls" in a_page()
    (root / "pages/paper.md.j2").write_text("# {{ title | markdown }}\n\n[All topics](../topics/index.md)\n")
    assert '<a href="../topics/index.html">All topics</a>' in a_page()
    (root / "site_src/team.md").write_text("# The team\n")
    assert "The team" in a_page()


def test_another_plugin_sees_every_page(root):
    (root / "hook.py").write_text("def on_post_page(output, **_):\n    return output + '<!-- hooked -->'\n")
    write_config(root, hooks=["hook.py"])
    assert "slow way" in paperindex("build", cwd=root).stderr
    assert all(file.read_text("utf-8").endswith("<!-- hooked -->") for file in (root / "site/papers").iterdir())


def test_the_owners_pages_are_kept_and_may_link_to_papers(root):
    first, second = exported(root)[:2]
    adopted = (root / "site_src" / second["path"]).with_suffix(".md")
    lines = adopted.read_text("utf-8").split("\n")
    own = {
        root / "site_src/index.md": f"Our favourite is [this](papers/{first['id']}.md).\n",
        root / "site_src/topics/notes.md": "# Notes\n",
        root / "site_src/downloads/poster.txt": "poster",
        adopted: "\n".join([lines[0], *lines[2:], "An erratum."]),
    }
    for file, text in own.items():
        file.write_text(text, "utf-8")
    shutil.rmtree(root / ".paperindex")
    paperindex("build", "--strict", cwd=root)
    assert {file: file.read_text("utf-8") for file in own} == own
    home = (root / "site/index.html").read_text("utf-8")
    assert f'<a href="{first["path"]}">this</a>' in home
    assert "Leading topics" in home
    assert "An erratum." in (root / "site" / second["path"]).read_text("utf-8")
    assert (root / "site/topics/notes.html").is_file()
    assert (root / "site/downloads/poster.txt").is_file()


def test_the_quick_renderer_and_the_loop_build_the_same_bytes(tmp_path):
    write_records(tmp_path, [OWLS, BARE, HOSTILE, *invented_papers(12)])
    for fast_pages in (True, False):
        write_config(tmp_path, {"fast_pages": fast_pages, "page_size": 3}, site_url="https://example.org/lab/")
        paperindex("build", "--out", str(fast_pages), cwd=tmp_path)
    assert digests(tmp_path / "True") == digests(tmp_path / "False")


def test_mkdocs_is_handed_the_owners_files_and_only_the_pages_that_it_needs(root):
    (root / "hook.py").write_text(
        "import pathlib\n"
        "def on_pre_build(config):\n    pathlib.Path(config.docs_dir, 'late.md').write_text('# Late')\n"
        "def on_files(files, config):\n    print(*files.src_uris, pathlib.Path(config.docs_dir).name)\n"
    )
    write_config(root, {"fast_pages": True}, hooks=["hook.py"], exclude_docs="draft.md")
    for name in ("notes/index.md", "notes/README.md", "draft.md"):
        (root / "site_src" / name).parent.mkdir(exist_ok=True)
        (root / "site_src" / name).write_text(f"# From {name}")
    done = paperindex("build", cwd=root)
    seen = done.stdout.split()
    assert {"index.md", "late.md", "notes/index.md", "site_src"} <= set(seen)
    assert not [path for path in seen if path.startswith(("papers/", "search/"))]
    assert "Excluding 'notes/README.md'" in done.stderr and not (root / "site/draft.html").exists()
    assert "From notes/index.md" in (root / "site/notes/index.html").read_text("utf-8")
