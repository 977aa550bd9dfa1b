import textwrap

import pytest

from tests.readers.reading import papers, read_file

OWLS, BATS, MOTHS = (
    f"We study how {animals} find their way at night. "
    + "Our well-known method follows each flight in 2023. " * 11
    + "It works."
    for animals in ("owls", "bats", "moths")
)
PLAIN = f"ICLR 2024 Papers\n\n{OWLS}\n\n{BATS}\n\nICML 2023 论文列表\n\n{MOTHS}\n"
EXPECTED = [(OWLS, "ICLR", 2024), (BATS, "ICLR", 2024), (MOTHS, "ICML", 2023)]


def wrapped(text):
    return "\n".join(textwrap.fill(line, 72) for line in text.split("\n"))


@pytest.mark.parametrize(
    "content",
    [
        PLAIN,
        PLAIN.replace("\n", "\r\n").encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        PLAIN.encode("gb18030"),
        PLAIN.replace("\n\n", "\n \t\n\n"),
        PLAIN.replace("\n\n", "\n"),
        wrapped(PLAIN),
        wrapped(PLAIN).replace("Papers\n\n", "Papers\n").replace("列表\n\n", "列表\n"),
        PLAIN.replace("ICLR", "# ICLR").replace("列表\n", "列表\n=====\n"),
        PLAIN.replace("We study", "1. We study"),
        PLAIN.replace("We study", "Abstract: We study"),
    ],
    ids=range(11),
)
def test_headings_over_abstracts(tmp_path, content):
    found = papers(read_file(tmp_path, "a.txt", content))
    assert [(paper["abstract"], paper["venue"], paper["year"]) for paper in found] == EXPECTED
    assert not any("title" in paper for paper in found)


def test_a_record_knows_its_line(tmp_path):
    assert [record.origin for record in read_file(tmp_path, "a.txt", PLAIN).records] == [
        ("a.txt", line) for line in (3, 5, 9)
    ]


@pytest.mark.parametrize("short", ["We won ICML 2020.", "Owls hoot.", "猫头鹰在2020年飞行。", "We study owls at night"])
def test_a_short_abstract_is_not_a_heading(tmp_path, short):
    file = read_file(tmp_path, "a.txt", f"ICLR 2024\n\n{OWLS}\n\n{short}\n")
    assert papers(file)[1] == {"abstract": short, "venue": "ICLR", "year": 2024, "kind": "conference"}


def test_subheadings_keep_the_venue(tmp_path):
    text = f"ICLR 2024\n\nOrals\n\n{OWLS}\n\nNight Session\n\n{BATS}\n\nRejected\n\n{MOTHS}"
    file = read_file(tmp_path, "a.txt", text)
    assert [(paper["venue"], paper["status"]) for paper in papers(file)] == [("ICLR", "Oral")] * 2
    assert [(problem.line, problem.severity) for problem in (*file.problems, *file.skipped)] == [
        (7, "note"),
        (13, "note"),
    ]


def test_a_line_about_code_belongs_to_the_abstract_above(tmp_path):
    [paper] = papers(read_file(tmp_path, "a.txt", f"{OWLS}\n\nCode: https://github.com/a/owls\n"))
    assert paper["links"] == {"https://github.com/a/owls": "code"}


@pytest.mark.parametrize(
    "layout",
    ["{}\n{}\n\n", "{}\n\n{}\n\n", "## {}\n{}\n\n", "Title: {}\nNotes: dull\nAbstract: {}\n\n", "Title: {}\n\n{}\n\n"],
)
def test_titles_above_abstracts(tmp_path, layout):
    text = "ICLR 2024\n\n" + layout.format("Owl Flight", wrapped(OWLS)) + layout.format("Bats at Night", wrapped(BATS))
    found = papers(read_file(tmp_path, "a.md", text))
    assert [(paper["title"], paper["abstract"], paper["venue"]) for paper in found] == [
        ("Owl Flight", OWLS, "ICLR"),
        ("Bats at Night", BATS, "ICLR"),
    ]


def test_a_markdown_list_of_links(tmp_path):
    text = "# CVPR 2022\n\n- [Owl Flight](https://example.org/a)\n- Bats at Night\n"
    found = papers(read_file(tmp_path, "a.md", text))
    assert [(paper["title"], paper.get("links")) for paper in found] == [
        ("Owl Flight", {"https://example.org/a": "paper"}),
        ("Bats at Night", None),
    ]


def test_front_matter_is_one_record(tmp_path):
    text = "---\ntitle: Owls\nauthors: [Ann Lee]\ndate: 2020-01-02\n---\nMy notes.\n"
    assert papers(read_file(tmp_path, "a.md", text)) == [{"title": "Owls", "authors": ["Ann Lee"], "year": 2020}]


def test_prose_that_names_columns_is_not_a_table(tmp_path):
    lines = ["We index each", "title, abstract, authors, and more", "in one pass", "over the data."]
    assert papers(read_file(tmp_path, "a.txt", "\n".join(lines))) == [{"abstract": " ".join(lines)}]


def test_a_heading_alone_is_refused(tmp_path):
    assert "nothing to publish" in read_file(tmp_path, "a.txt", "ICLR 2024 Papers\n").error.message


@pytest.mark.parametrize("layout", ["{}\n{}\n{}\n\n", "{}\n\n{}\n\n{}\n\n", "1. {}\n{}\n\n"])
def test_authors_under_titles(tmp_path, layout):
    text = layout.format("Owls at Dusk", "Ann Lee, Bo van Dam", OWLS) + layout.format(
        "Bats at Night", "Cy Roe and Di Fox", BATS
    )
    assert [(paper["title"], paper["authors"]) for paper in papers(read_file(tmp_path, "a.txt", text))] == [
        ("Owls at Dusk", ["Ann Lee", "Bo van Dam"]),
        ("Bats at Night", ["Cy Roe", "Di Fox"]),
    ]


def test_front_matter_may_only_name_a_page_of_abstracts(tmp_path):
    file = read_file(tmp_path, "a.md", f"---\ntitle: Reading list\n---\n{PLAIN}")
    assert [(record.venue, record.origin.line) for record in file.records] == [("ICLR", 6), ("ICLR", 8), ("ICML", 12)]
