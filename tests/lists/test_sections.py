"""Headings, what is not a paper, and which files are lists at all."""

import pytest

from generator.readers.formats.lists.recognition import site_settings
from tests.lists.reading import CODE, URL, read_list, records, titles
from tests.support import paperindex

README = f"""\
<!-- Invented for a test. -->
# 🦉 Awesome <b>Owls</b> & Co [![Awesome](https://awesome.re/badge.svg)](https://awesome.re)

![banner](pictures/banner.png)

Papers on [owls](docs/owls.md) and their prey. Please open a pull request!

## News
- 2024-05-01: [Counting Owls from Space]({URL}?9) was added.

## Contents
- [Hunting](#hunting)

## Papers
### 1. Hunting ([back to top](#contents))
#### 2020
- [Finding Mice in the Dark]({URL}?1) [[notes]](notes/mice.md) ![](https://example.org/new.png)
#### ICML 2021
- [Finding Voles under Snow]({URL}?2)
### 2. Calls :loud_sound:
**Duets**
- [Calling Together at Night]({URL}?3)
- [Finding Mice in the Dark]({URL}?1)
### AutoML
- [Tuning Feathers by Search]({URL}?4)

## Tools
- [Owl Counter for Phones]({CODE}) - Counts owls.

## Citation
```bibtex
@misc{{owls, title = {{Awesome Owls}}, year = 2024}}
```

## Contributors
- [Ann Lee](https://example.org/ann), since 2020
"""


def test_headings_give_categories_years_and_venues(tmp_path):
    assert [(r.origin.line, r.categories, r.venue, r.year) for r in records(tmp_path, README)] == [
        (17, ("Hunting",), None, 2020),
        (19, ("Hunting",), "ICML", 2021),
        (22, ("Calls > Duets",), None, None),
        (23, ("Calls > Duets",), None, None),
        (25, ("AutoML",), None, None),
    ]


def test_every_other_entry_is_accounted_for(tmp_path):
    skipped = read_list(tmp_path, README).skipped
    assert [(problem.line, problem.severity) for problem in skipped] == [(n, "note") for n in (9, 12, 28, 31, 36)]
    for problem, cause in zip(skipped, ("'News'", "contents", "not taken", "code", "'Contributors'"), strict=True):
        assert cause in problem.message


@pytest.mark.parametrize(
    "other",
    [
        f"| Method | Venue | Score |\n|-|-|-|\n| [Hoot]({URL}?2) | ICML'20 | 58.5 |",
        f"- **Night Tasks**: [Hoot]({URL}?2), [Screech]({URL}?3)",
        "## Courses\n### Flight\n- [How Owls Fly at Night](https://example.org/c) - Ann Lee and Bo Dam",
    ],
)
def test_results_rows_of_links_and_courses_are_not_papers(tmp_path, other):
    file = read_list(tmp_path, f"# Owls\n## Mice\n- [Finding Mice at Night]({URL})\n## More\n{other}")
    assert (len(file.records), [problem.severity for problem in file.skipped]) == (1, ["note"])


def test_a_subject_that_sounds_like_tools_keeps_its_papers(tmp_path):
    assert titles(tmp_path, "# Owls\n## Software Testing\n- Testing Owl Counters. ICSE 2020") == [
        "Testing Owl Counters"
    ]


def test_a_paper_without_a_title_is_a_warning(tmp_path):
    [problem] = read_list(tmp_path, f"# Owls\n## Mice\n- [Finding Mice at Night]({URL})\n- [pdf]({URL}?2)").skipped
    assert (problem.line, problem.severity) == (4, "warning")


@pytest.mark.parametrize(
    ("options", "lines"),
    [
        ({"sections": ("hunting",)}, [17, 19]),
        ({"sections": ("Calls > Duets", "Tools")}, [22, 23, 28]),
        ({"skip_sections": ("Calls", "2020")}, [19, 25]),
        ({"sections": ("Papers",), "skip_sections": ("Hunting",)}, [22, 23, 25]),
    ],
)
def test_options_choose_sections(tmp_path, options, lines):
    file = read_list(tmp_path, README, **options)
    assert [record.origin.line for record in file.records] == lines
    assert len(file.records) + len(file.skipped) == 10


def test_a_misspelt_section_is_reported(tmp_path):
    problems = read_list(tmp_path, README, skip_sections=("Huntin",)).problems
    assert [problem.message.rpartition("; ")[2] for problem in problems if problem.severity == "warning"] == [
        "did you mean 'Hunting'?"
    ]


@pytest.mark.parametrize(
    "content", [README.replace("\n", "\r\n").encode("utf-8-sig"), README.encode("utf-16"), README.replace(" ", "\xa0")]
)
def test_other_encodings(tmp_path, content):
    assert titles(tmp_path, content) == titles(tmp_path, README)


def test_a_programs_readme_is_refused(tmp_path):
    text = f"# Owl Counter\n\n## Install\n- Get [Python](https://python.org)\n- Clone [the repository]({CODE})\n"
    assert "nothing to publish" in read_list(tmp_path, text).error.message


def test_nesting_that_the_parser_would_cut_short_is_refused(tmp_path):
    error = read_list(tmp_path, "".join(f"{'  ' * depth}- [Mice {depth}]({URL})\n" for depth in range(60))).error
    assert (error.line, "nested too deeply" in error.message) == (20, True)


ABSTRACT = "We study how owls find their way at night. " * 12


@pytest.mark.parametrize(
    ("text", "format"),
    [
        (f"# ICLR 2024 Papers\n\n{ABSTRACT}[Code]({CODE})\n\n{ABSTRACT}", "text"),
        (f"# ICLR 2024\n\n## Mice\n{ABSTRACT}\n\n## Voles\n{ABSTRACT}", "text"),
        (f"---\ntitle: Mice\nauthors: [Ann Lee]\n---\n{README * 3}", "markdown"),
        (f"---\ntitle: Our list\n---\n{README * 3}", "markdown-list"),
        ("| Title | Year |\n|-|-|\n| Mice | 2020 |\n", "csv"),
    ],
    ids=["abstracts", "titled abstracts", "one paper", "a page's name", "plain table"],
)
def test_which_files_are_lists(tmp_path, text, format):
    assert read_list(tmp_path, text).format == format


def test_name_and_welcome(tmp_path):
    (tmp_path / "README.md").write_text(README, "utf-8")
    expected = {"site_name": "Awesome Owls & Co", "site_description": "Papers on owls and their prey."}
    assert site_settings(tmp_path / "README.md") == expected
    assert site_settings(tmp_path / "missing.md") == {}


def test_a_readme_alone_builds_a_site_that_asks_nothing_of_others(tmp_path, page):
    (tmp_path / "README.md").write_text(README.replace("& Co", "&lt;i&gt; {{ Co }}"), "utf-8")
    paperindex("build", "README.md", "--strict", cwd=tmp_path)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((tmp_path / "site/index.html").as_uri())
    assert page.inner_text("h1") == "Awesome Owls <i> {{ Co }}"
    assert "Papers on owls and their prey." in page.inner_text("body")
    [mice] = (tmp_path / "site/papers").glob("finding-mice*.html")
    page.goto(mice.as_uri())
    assert "Hunting" in page.inner_text("main") and "Duets" in page.inner_text("main")
    assert requests and not [url for url in requests if url.startswith("http")]


@pytest.mark.parametrize(("below", "name"), [("# Awesome Owls", "Awesome Owls"), ("## Introduction", None)])
def test_an_opening_notice_names_no_site(tmp_path, below, name):
    text = f"# Notes 👇\n\nThis list has a new home now.\n\n{below}\n\nPapers on owls and their prey.\n\n"
    (tmp_path / "README.md").write_text(f"{text}## Mice\n- [Finding Mice at Night]({URL})", "utf-8")
    settings = site_settings(tmp_path / "README.md")
    assert (settings.get("site_name"), settings["site_description"]) == (name, "Papers on owls and their prey.")
