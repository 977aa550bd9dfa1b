"""The Markdown export reads back to the same papers, and a build refreshes it in a README."""

import json
import stat

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator import pipeline
from generator.enrich.titles import add_titles
from generator.exports import markdown, markdown_region
from generator.model.collection import Catalog
from generator.model.options import Options, Source
from generator.model.problem import InputError
from generator.model.project import Project
from generator.readers.formats.lists.layout import END, START
from generator.runtime import Workers
from tests.lists.reading import URL
from tests.support import paperindex, write_config, write_records

PIECES = [
    *"* ** _ ` [ ] ( ) < > | # ! \\ & $ ~ - + = : ; , . · \" '".split(),  # noqa: SIM905
    *"1. 2020 &amp; <b> </b> <br> <!-- --> :star: 🔥 🏆".split(),  # noqa: SIM905
    *("$x_1 * y^{2}$", r"$\{a\}$", "[a](b)", "(ICML 2020)", "et al.", "Abstract", "Paper", "猫头鹰", START, END),
    *("owl", "Mice", " ", " ", " "),
]
AWKWARD = st.lists(st.sampled_from(PIECES), max_size=6).map("".join)
TEXT = st.tuples(AWKWARD, st.sampled_from(["Owl", " vole "]), AWKWARD).map("".join)
NAMES = ["Ann Lee", "Dee van Vogel", "Bo Dam Jr.", "张三", "The Owl Institute, Oslo", "Cy O'Roe", "3M Team"]
LINK = st.fixed_dictionaries(
    {
        "url": st.sampled_from([URL, "https://example.org/a_(b)?c=1&copy=2", "https://github.com/example/o_w_l"]),
        "kind": st.sampled_from(["paper", "code", "video", "other"]),
    },
    optional={"label": st.sampled_from(["Slides", "Code", "Demo (code)"]) | TEXT},
)
RECORD = st.fixed_dictionaries(
    {"title": TEXT},
    optional={
        "authors": st.lists(st.sampled_from(NAMES), max_size=3, unique=True),
        "venue": st.sampled_from(["ICML", "Owls & Bats *", "3DV"]),
        "date": st.sampled_from(["2020", "2021-05", "1999-12-31"]),
        "status": st.just("Oral"),
        "award name": TEXT,
        "selected": st.booleans(),
        "comment": TEXT,
        "abstract": st.lists(TEXT, min_size=1, max_size=2).map("\n\n".join),
        "keywords": st.lists(TEXT, max_size=2),
        "category paths": st.lists(
            st.lists(st.sampled_from(["News", "2020", "C#"]) | TEXT, min_size=1, max_size=7).map(" > ".join), max_size=2
        ),
        "links": st.lists(LINK, max_size=3),
    },
)


def catalog_of(folder, name, **options):
    project, workers = Project(folder, Options(sources=(Source(name, **options),))), Workers()
    assembly = pipeline.take_in(project, workers)
    assert not [problem for problem in assembly.problems if problem.severity == "error"]
    add_titles(assembly.papers, workers)
    return Catalog(assembly.papers, [], [], project.fields, assembly.categories)


def facts(catalog):
    same = "title_derived venue year date status award selected keywords links doi arxiv".split()  # noqa: SIM905
    papers = [
        {name: getattr(paper, name) for name in same}
        | {name: getattr(paper, name).plain for name in ("title", "abstract", "note")}
        | {"authors": [name.text for name in paper.authors], "categories": sorted(paper.categories)}
        | {"has_more_authors": bool(paper.et_al_after)}
        for paper in catalog.papers
    ]
    return sorted(papers, key=lambda paper: (paper["title"], paper["arxiv"] or "")), list(catalog.categories)


def read_back(folder, catalog, addition=""):
    (folder / "list.md").write_text("".join(markdown.write(catalog)) + addition, "utf-8")
    return catalog_of(folder, "list.md")


def from_records(folder, records):
    (folder / "papers.json").write_text(json.dumps([{"comment": ""} | each for each in records]), "utf-8")
    return catalog_of(folder, "papers.json", columns={"note": "comment"})


@settings(max_examples=150)
@given(RECORD)
def test_awkward_text_reads_back(tmp_path_factory, record):
    folder = tmp_path_factory.mktemp("list")
    catalog = from_records(folder, [record, {"title": "Counting Bats by Ear", "category paths": ["Bats"]}])
    assert facts(read_back(folder, catalog)) == facts(catalog)


def test_the_layout(tmp_path):
    record = {
        "title": "Mice",
        "authors": ["Ann Lee"],
        "venue": "ICML",
        "year": 2020,
        "url": "https://example.org/m",
    }
    catalog = from_records(tmp_path, [record | {"comment": "Good.", "category paths": ["Prey > Others", "Others"]}])
    entry = "- **[Mice](https://example.org/m)**\\\n  Ann Lee\\\n  *ICML* · 2020\n  > Good.\n"
    contents = "- [Prey](#prey) (1)\n  - [Others](#others) (1)\n- [Others](#others-1) (1)\n"
    sections = f"## Prey\n\n### Others\n\n{entry}\n## Others\n\n{entry}"
    assert "".join(markdown.write(catalog)) == f"<!-- paperindex:list 1 -->\n\n**Contents**\n\n{contents}\n{sections}"


def test_a_derived_title_stays_derived(tmp_path):
    catalog = from_records(tmp_path, [{"abstract": "We present Hoot, a method for counting owls at night."}])
    assert facts(read_back(tmp_path, catalog)) == facts(catalog)
    assert catalog.papers[0].title_derived


def test_an_entry_added_in_another_layout_is_read_too(tmp_path):
    catalog = from_records(tmp_path, [{"title": "Mice", "category paths": ["Prey"]}])
    added = read_back(tmp_path, catalog, f"- **Finding Voles**\n  Ann Lee, Bo Dam. ICML 2020. [pdf]({URL})\n").papers[1]
    assert (added.title.plain, added.year, added.categories, len(added.authors)) == (
        "Finding Voles",
        2020,
        ("Prey",),
        2,
    )


def test_a_later_version_is_refused(tmp_path):
    (tmp_path / "a.md").write_text("<!-- paperindex:list 2 -->\n\n- **Mice**\n")
    assert "a.md:1: this list is version 2" in paperindex("export", "a.md", cwd=tmp_path, succeeds=False).stderr


def test_real_lists_read_back(shared_data, tmp_path):
    for file in sorted((shared_data / "lists").glob("[fm]*.md")):
        catalog = catalog_of(tmp_path, str(file))
        for again, paper in zip(facts(read_back(tmp_path, catalog))[0], facts(catalog)[0], strict=True):
            assert again == paper


def refresh(folder):
    project = Project(folder, Options(readme="README.md"))
    region = markdown_region.region_text(from_records(folder, [{"title": "Mice"}]), project)
    return markdown_region.refresh(project, region)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_no_byte_outside_the_region_changes(tmp_path, line_end):
    before = f"\ufeff# Owls  \r\n\n```\n{START}\n```\nSee `{END}`.\n{START}{line_end}".encode()
    after = f"{END}\n\tmixed\r\nends".encode()
    (real := tmp_path / "real.md").write_bytes(before + after)
    real.chmod(0o640)
    mode = stat.S_IMODE(real.stat().st_mode)  # Windows keeps only a part of it.
    (tmp_path / "README.md").symlink_to(real)
    assert refresh(tmp_path) and not refresh(tmp_path)
    content = real.read_bytes()
    inside = content[len(before) : -len(after)].decode()
    assert content.startswith(before) and content.endswith(after)
    assert f"- **Mice**{line_end}" in inside and not {"\r", "\n"} & set(inside.replace(line_end, ""))
    assert stat.S_IMODE(real.stat().st_mode) == mode


@pytest.mark.parametrize(
    ("text", "line"),
    [("x", None), (START, 1), (f"{END}\n{START}", 1), (f"{START}\n{START}\n{END}", 2), (f"{START}\n{END}\n{END}", 3),
     (f"\n{START}\n- My own words\n{END}", 2)],
)  # fmt: skip
def test_a_doubtful_region_is_refused(tmp_path, text, line):
    (tmp_path / "README.md").write_text(text)
    with pytest.raises(InputError) as refusal:
        refresh(tmp_path)
    assert (refusal.value.problem.line, (tmp_path / "README.md").read_text()) == (line, text)


def test_an_edit_inside_the_region_is_not_overwritten(tmp_path):
    (readme := tmp_path / "README.md").write_text(f"{START}\n{END}\n")
    refresh(tmp_path)
    readme.write_text(readme.read_text().replace("- **Mice**", "- **Mice**\n- **Voles**"))
    with pytest.raises(InputError, match="did not write"):
        refresh(tmp_path)


def test_only_a_build_refreshes_and_it_does_not_feed_on_itself(tmp_path):
    text = f"- [Finding Bats at Night]({URL})\n\n{START}\n{END}\n"
    (readme := tmp_path / "README.md").write_text(text)
    write_records(tmp_path, [{"title": "Mice"}, {"title": "Voles"}])
    write_config(tmp_path, {"sources": ["README.md", "papers"], "readme": "README.md"})
    paperindex("check", cwd=tmp_path)
    assert readme.read_text() == text
    paperindex("build", cwd=tmp_path)
    assert "**Voles**" in readme.read_text("utf-8")
    write_records(tmp_path, [{"title": "Mice"}])
    exported = paperindex("export", "--format", "markdown", cwd=tmp_path).stdout
    assert "Voles" not in exported and "Mice" in exported and "Bats" in exported


def test_a_region_in_one_of_the_owners_pages_is_current_in_the_same_build(tmp_path):
    write_records(tmp_path, [{"title": "Invented Voles"}])
    write_config(tmp_path, {"readme": "site_src/list.md"})
    (tmp_path / "site_src/list.md").write_text(f"# List\n\n{START}\n{END}\n")
    paperindex("build", cwd=tmp_path)
    assert "<strong>Invented Voles</strong>" in (tmp_path / "site/list.html").read_text("utf-8")
