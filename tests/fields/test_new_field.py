"""One new line in the field table is all that a new field takes."""

import csv
import io
import json
import shutil

from tests.support import REPOSITORY, paperindex, write_config

LAST_FIELD = '    publisher: str | None = declare("text", "publisher, publisher name", merge="publication")\n'
NEW_FIELD = '    habitat: str | None = declare("choice", "habitat, biome", page=True, row=True, filter="habitat")\n'


def test_one_new_entry_reaches_page_row_filter_and_export(tmp_path, page):
    package = tmp_path / "package"
    for folder in ("generator", "templates"):
        shutil.copytree(REPOSITORY / folder, package / folder)
    table = package / "generator/model/paper.py"
    table.write_text(table.read_text("utf-8").replace(LAST_FIELD, LAST_FIELD + NEW_FIELD), "utf-8")

    root = tmp_path / "project"
    write_config(root, {"sources": ["a.csv"]})
    (root / "a.csv").write_text("title,venue,Biome\nOwls,Bird Days,Old barns\nAuks,Bird Days,Sea cliffs\nWrens,,\n")
    (root / "corrections.yml").write_text("papers: [{match: Wrens, set: {habitat: Sea cliffs}}]")

    def run(*arguments):
        return paperindex(*arguments, cwd=root, env={"PYTHONPATH": str(package)}).stdout

    papers = {paper["title"]: paper for paper in map(json.loads, run("export").splitlines())}
    rows = csv.DictReader(io.StringIO(run("export", "--format", "csv")))
    habitats = {"Owls": "Old barns", "Auks": "Sea cliffs", "Wrens": "Sea cliffs"}
    assert {title: paper["habitat"] for title, paper in papers.items()} == habitats
    assert {row["title"]: row["habitat"] for row in rows} == habitats

    run("build")
    site, owls = (root / "site").as_uri(), f'[data-paper-id="{papers["Owls"]["id"]}"]'
    for address in (papers["Owls"]["path"], "venues/bird-days.html", "search.html"):
        page.goto(f"{site}/{address}")
        assert "Old barns" in page.locator(owls).inner_text(), address
    page.get_by_role("checkbox", name="Sea cliffs").check()
    page.locator(owls).wait_for(state="detached")
    found = page.evaluate("paperIndex.search('', {habitat: 'Sea cliffs'})")["results"]
    assert {result["title"] for result in found} == {"Auks", "Wrens"}
