"""Which papers a line in the owner's page lists, and what a mistake in it says."""

import re

import pytest

from tests.support import exported, paperindex, write_config, write_records

INVENTED = [
    {"title": "Owls", "authors": ["Zoë Lee"], "venue": "Owl Days", "year": 2024, "categories": ["Birds > Night"]},
    {"title": "Bats", "authors": ["Zoë Lee", "Ann Roe"], "venue": "Owl Days", "year": 2022, "categories": ["Mammals"]},
    {"title": "Wrens", "authors": ["A. Roe"], "venue": "Wings, Inc", "year": 2020, "categories": ["Birds"]},
]
LISTS = {
    "": "Owls Bats Wrens",
    "{category: birds}": "Owls Wrens",
    "{category: Night}": "Owls",
    "{category: [Birds > Night, Mammals]}": "Owls Bats",
    "author: zoe lee": "Owls Bats",
    "{author: Ann Roe}": "Bats Wrens",
    "{author: Ann Roe,\n  venue: Owl Days}": "Bats",
    '{venue: "Wings, Inc"}': "Wrens",
    "{venue: Owl Days 2024}": "Owls",
    "{year: 2020-2022}": "Bats Wrens",
    "{limit: 1, style: brief}": "Owls",
    "{id: [WRENS, OWLS]}": "Wrens Owls",
    "{year: 1999}": "",
}
MISTAKES = {
    "list {autor: Ann Roe}": "no condition 'autor'; did you mean 'author'?",
    "list {author: Roe, Ann}": "quotes round a value that has a comma",
    "list {author: [Ann": "cannot be read",
    "list {year: soon}": "'soon' is not a year",
    "list {style: ful}": "no style 'ful'; did you mean 'full'?",
    "list {limit: 0}": "'limit' must be a whole number",
    "list {year: 2020, year: 2022}": "'year' is given twice",
    "lst {year: 2020}": "write 'paperindex/list'",
    "list {author: Anne Roe}": "no paper has the author 'Anne Roe'; did you mean 'Ann Roe'?",
    "list {author: Ann Roe, year: 2024}": "no paper meets all the conditions",
}


@pytest.fixture
def root(tmp_path):
    write_records(tmp_path, INVENTED)
    write_config(tmp_path, {"people": "people.yml"})
    (tmp_path / "people.yml").write_text("version: 1\npeople:\n  Ann Roe: {aliases: [A. Roe]}\n")
    return tmp_path


def test_each_condition_chooses_its_papers(root):
    text = "".join(f"## Case\n\n<!-- paperindex/list {request} -->\n\n" for request in LISTS)
    for paper in exported(root):
        text = text.replace(paper["title"].upper(), paper["id"])
    (root / "site_src/lists.md").write_text(text + "```\n<!-- paperindex/list {broken -->\n```\n", "utf-8")
    assert "no paper has the year '1999'" in paperindex("build", cwd=root).stderr
    cases = (root / "site/lists.html").read_text("utf-8").split("<h2")[1:]
    assert [" ".join(re.findall(r"<h3><a [^>]*>(\w+)", case)) for case in cases] == list(LISTS.values())
    assert "No papers here yet." in cases[-1]
    assert "&lt;!-- paperindex/list {broken --&gt;" in cases[-1]


@pytest.mark.parametrize("command", ["build", "check"])
def test_a_mistake_gets_its_file_and_line(root, command):
    text = "".join(f"<!-- paperindex/{request} -->\n" for request in MISTAKES)
    (root / "site_src/lists.md").write_text(f"---\ntitle: Lists\n---\n{text}", "utf-8")
    done = paperindex(command, cwd=root, succeeds=False)
    for line, message in enumerate(MISTAKES.values(), 4):
        assert re.search(f"site_src/lists.md:{line}: .*{re.escape(message)}", done.stdout + done.stderr)
