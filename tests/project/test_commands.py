"""Messages, exit codes and options."""

import json
import shutil
import subprocess
import sys

import pytest

from benchmarks.invented import invented_papers
from generator import exports
from tests.support import REPOSITORY, digests, exported, paperindex, run, write_config, write_records

OWLS = '{"title": "Counting Owls at Night in Old Barns", "authors": ["Ann Lee"]}\n'


@pytest.mark.parametrize("command", ["build", "generate", "check", "export"])
def test_each_unusable_source_is_named(tmp_path, command):
    (tmp_path / "empty.bib").touch()
    (tmp_path / "cut.json").write_text('[\n{"title": "Ba')
    done = paperindex(command, "gone.csv", "empty.bib", "cut.json", cwd=tmp_path, succeeds=False)
    assert all(place in done.stderr for place in ("gone.csv:", "empty.bib:", "cut.json:2:"))
    assert not (tmp_path / "site").exists()


def test_check_accounts_for_every_record_and_writes_nothing(tmp_path):
    (tmp_path / "a.jsonl").write_text(OWLS + OWLS + '{"year": 2020}\n')
    before = digests(tmp_path)
    done = paperindex("check", "a.jsonl", cwd=tmp_path)
    assert ["3", "1", "1", "1"] in [line.split()[-4:] for line in done.stdout.splitlines()]
    assert "note: a.jsonl:2:" in done.stdout
    assert "warning: a.jsonl:3:" in done.stderr
    assert digests(tmp_path) == before
    for command in ("check", "build"):
        assert "error: a.jsonl:3:" in paperindex(command, "a.jsonl", "--strict", cwd=tmp_path, succeeds=False).stderr


def test_check_reads_the_vocabulary_and_the_ledger_too(tmp_path):
    write_records(tmp_path, invented_papers(2))
    write_config(tmp_path)
    (tmp_path / "topics.yml").write_text("topics: [")
    (tmp_path / "addresses.tsv").write_text("<<<<<<< HEAD\n")
    said = paperindex("check", cwd=tmp_path, succeeds=False).stderr
    assert "topics.yml:" in said
    assert "addresses.tsv:1:" in said


@pytest.mark.parametrize("module", ["generator", "mkdocs"])
@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("sorces: [papers]", "mkdocs.yml:5: unknown option 'sorces'; did you mean 'sources'?"),
        ("sources: [{path: papers, vneue: X}]", "mkdocs.yml:5: unknown source option 'vneue'; did you mean 'venue'?"),
        ("page_size: many", "mkdocs.yml:5: option 'page_size' must be a whole number above 0"),
        ("version: 3", "needs a newer paperindex"),
    ],
)
def test_a_wrong_option_is_explained(tmp_path, module, setting, message):
    (tmp_path / "site_src").mkdir()
    (tmp_path / "mkdocs.yml").write_text(f"site_name: x\ndocs_dir: site_src\nplugins:\n- paperindex:\n    {setting}\n")
    assert message in run(module, "build", cwd=tmp_path, succeeds=False).stderr


def test_broken_yaml_in_mkdocs_yml_names_its_line(tmp_path):
    (tmp_path / "mkdocs.yml").write_text("site_name: x\nplugins: [paperindex\ntheme: y\n")
    assert "mkdocs.yml:3: not valid YAML" in paperindex("build", cwd=tmp_path, succeeds=False).stderr


def test_ordinary_mistakes_in_a_new_project_are_pointed_out(tmp_path):
    write_config(
        tmp_path, {"sources": "a.csv"}, theme={"name": "material", "logo": "gone.png", "palette": {"primary": "tael"}}
    )
    (tmp_path / "site_src/code.md").write_text("# Code of conduct")
    (tmp_path / "topics.yaml").write_text("version: 1\ntopics: {Night Birds: [owl]}\n")
    (tmp_path / "a.csv").write_text(
        "Talk name,abstract,decision\nA,We count owls in old barns.,Accept\nB,We weigh bats in deep caves.,Waitlist\n"
    )
    said = paperindex("build", cwd=tmp_path).stderr
    assert "a.csv:1: no column is read as title or authors. If one of Talk name" in said
    assert "skipped: 1" in said
    assert "the logo 'gone.png' is not in site_src/" in said
    assert "no primary colour 'tael'; did you mean 'teal'?" in said
    assert "Your own code.md is used" in said
    assert [paper["topics"] for paper in exported(tmp_path)] == [["Night Birds"]]


def test_the_shortest_mkdocs_yml_builds(tmp_path):
    write_records(tmp_path, invented_papers(2))
    (tmp_path / "mkdocs.yml").write_text("site_name: Owls\nplugins: [paperindex]\n")
    assert "2 papers" in paperindex("build", cwd=tmp_path).stderr
    assert len(list((tmp_path / "site_src/papers").iterdir())) == 2


def test_a_source_on_the_command_line_keeps_its_options(tmp_path):
    (tmp_path / "a.jsonl").write_text(OWLS)
    write_config(tmp_path, {"sources": ["gone.bib", {"path": "a.jsonl", "venue": "Owl Days", "year": 2020}]})
    assert [(paper["venue"], paper["year"]) for paper in exported(tmp_path, "./a.jsonl")] == [("Owl Days", 2020)]


def test_without_mkdocs_yml_working_files_stay_in_one_folder(tmp_path):
    paperindex("build", REPOSITORY / "papers", cwd=tmp_path)
    assert sorted(path.name for path in tmp_path.iterdir()) == [".paperindex", "site"]


def test_a_jsonl_record_has_the_promised_keys(tmp_path):
    (tmp_path / "a.jsonl").write_text(OWLS)
    record = json.loads(paperindex("export", "a.jsonl", "--format", "jsonl", cwd=tmp_path).stdout)
    promised = "id path title title_derived abstract authors venue year topics keywords links related sources"
    assert record.keys() >= set(promised.split())


def test_export_offers_every_registered_format(tmp_path):
    assert f"[{'|'.join(exports.FORMATS)}|references]" in paperindex("export", "--help", cwd=tmp_path).stdout


def test_help_loads_no_heavy_library():
    script = "import sys, generator.cli.app; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not {"numpy", "mkdocs", "jinja2", "yaml", "generator.exports.bibtex"} & set(loaded)


def test_this_checkout_builds_with_mkdocs_strict(tmp_path):
    shutil.copytree(REPOSITORY / "papers", tmp_path / "papers")
    (tmp_path / "site_src").mkdir()
    for name in ("mkdocs.yml", "site_src/about.md"):
        shutil.copy(REPOSITORY / name, tmp_path / name)
    assert "30 papers, 3 venues" in run("mkdocs", "build", "--strict", cwd=tmp_path).stderr


def test_the_real_abstracts_each_get_a_title_and_a_topic(tmp_path, shared_data):
    papers = exported(tmp_path, shared_data / "abstracts")
    assert len(papers) == len({paper["title"] for paper in papers}) == 91
    assert all(paper["title_derived"] and paper["topics"] for paper in papers)
