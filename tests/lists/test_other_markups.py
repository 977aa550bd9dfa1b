"""Lists in plain text and in web pages. Every paper is invented."""

import pytest

from tests.lists.reading import names, read_file, read_folder

PAPERS = [
    ("Finding Mice in the Dark with Two Ears", ["Ann Lee", "Bo Dam"]),
    ("Hoot: Calls and Answers in Old Forests", ["Cy Roe", "Dee van Vogel", "Émile Zaré"]),
    ("A census of barns from a kite", ["Fay Holm"]),
    ("Quiet Wings for Small Robots", ["Gus Young", "Hal Ito"]),
]
PAGE = """<!DOCTYPE html>
<html><head><title>Owls</title><style>li {{ color: red }}</style></head><body>
<nav><ul><li><b>Call for Papers of All Kinds</b><br>Ivy Moss, Jo Lund</ul></nav>
<h1>Accepted papers for OWLCON 2031</h1>
<!-- <li><b>A Paper That Was Taken Back</b><br>Ivy Moss, Jo Lund -->
<div style="display: none"><p><b>A Paper Still to Be Announced</b><br>Ivy Moss, Jo Lund</div>
{}
<footer><p><b>Made with Care in the Fens</b><br>Ivy Moss, Jo Lund</footer></body></html>"""


def written(layout):
    return "\n".join(
        layout.format(
            n=number,
            t=title,
            a=" and ".join(filter(None, [", ".join(authors[:-1]), authors[-1]])),
            at="; ".join(f"{name} (Dept. of Birds, Fen University)" for name in authors),
            alone="".join(f"<li>{name}" for name in authors),
            each="".join(f"<li>{name}, Zoology, Fen University, Ely, England" for name in authors),
        )
        for number, (title, authors) in enumerate(PAPERS, 1)
    )


def facts(file):
    assert (file.error, [problem for problem in file.problems if problem.severity != "note"]) == (None, [])
    return [(record.title.plain, names(record)) for record in file.records]


@pytest.mark.parametrize(
    "layout",
    [
        "<li><strong>{t}</strong><br><em>{a}</em></li>",
        "<li>{a}. {t}.",
        "<li>{t} <span>{a}</span>",
        "<p><b>{t}</b><br/>\n{at}</p>",
        "<h4>{t}</h4>\n<p>{at}</p>",
        "<h3>{t}</h3>\n<ul>{each}</ul>",
        '<h3><a href="https://doi.org/10.5555/o{n}">{t}</a></h3>\n<ul>{alone}</ul>',
        '<div class="paper"><span class="authors">{a}. </span><span class="title">{t}</span></div>',
        '<li><div class="paper-title">{t}</div><div class="paper-author">{at}</div></li>',
    ],
)
def test_a_saved_page_of_accepted_papers(tmp_path, layout):
    file = read_file(tmp_path, "accepted.html", PAGE.format(written(layout)))
    assert (file.format, facts(file)) == ("html-list", PAPERS)
    assert {(record.venue, record.year, record.categories) for record in file.records} == {("OWLCON", 2031, ())}
    assert file.records[0].origin.line == 7


def test_a_table_in_a_page_with_front_matter(tmp_path):
    rows = written("<tr><td>{n}</td><td>{a}</td><td>{t}</td></tr>")
    text = f"---\ntitle: Owls\n---\n{{% include top.html %}}<table><tr><th>ID<th>Authors<th>Title{rows}</table>"
    assert facts(read_file(tmp_path, "accepted.html", text)) == PAPERS


def test_a_pages_text_is_not_markdown(tmp_path):
    file = read_file(tmp_path, "a.txt", "<ul><li><b>A* and B* &lt;search&gt; for *owls*</b><br>Ann Lee, Bo Dam</ul>")
    assert file.records[0].title.plain.startswith("A* and B* <search> for ")


def test_a_page_with_no_papers_is_refused(tmp_path):
    error = read_file(tmp_path, "a.html", PAGE.format("<h2>Papers accepted this year</h2><p>OWLCON 2031")).error
    assert "no list of papers was found" in error.message


def test_a_page_in_place_of_an_export_is_refused(tmp_path):
    assert "is a web page" in read_file(tmp_path, "a.csv", PAGE.format(written("<li>{a}. {t}."))).error.message


def test_a_folders_pages_are_passed_over(tmp_path):
    files = {"a.csv": "title,year\nMice,2020\n", "saved.html": PAGE.format(written("<li>{a}. {t}."))}
    [file] = read_folder(tmp_path, files)
    assert [problem.message for problem in file.problems] == [
        "passed over: a web page is read only if a source names it"
    ]


@pytest.mark.parametrize(
    "layout",
    ["{n}\t{a}. {t}", "{n}   {a}. {t}", "{n}\t{a}\t{t}", "{a}. {t}.\n", "{n}. {t}\n   {at}", "• {t}\n  {a}\n"],
)
def test_a_list_in_plain_text(tmp_path, layout):
    file = read_file(tmp_path, "a.txt", f"List of accepted papers for OWLCON 2031\n\n{written(layout)}")
    assert (file.format, facts(file)) == ("text-list", PAPERS)
    assert {(record.venue, record.year) for record in file.records} == {("OWLCON", 2031)}


@pytest.mark.parametrize(
    ("reference", "numbers"),
    [
        ("Lee, A., & Dam, B. (2020). {t}. Owl Letters, 12(3), 45-67.", ("12", "3", "45-67")),
        ("Lee A, Dam B. {t}. Owl Letters. 2020 Mar;12(3):45-67.", ("12", "3", "45-67")),
        ('[1] A. Lee and B. Dam, "{t}," Owl Letters, vol. 12, no. 3, pp. 45-67, 2020.', ("12", "3", "45-67")),
        ("Lee, A. and Dam, B. (2020) '{t}', Owl Letters, 12(3), pp. 45-67.", ("12", "3", "45-67")),
        ("Lee, A. & Dam, B. {t}. Owl Letters 12, 45-67 (2020).", ("12", None, "45-67")),
        ("{t}, A. Lee and B. Dam, Owl Letters 12, 45-67 (2020)", ("12", None, "45-67")),
        ("Lee A, Dam B. {t}[J]. Owl Letters, 2020, 12(3): 45-67.", ("12", "3", "45-67")),
        ("A. Lee and B. Dam. 2020. {t}. In Owl Letters, pages 45-67, Ely, England.", (None, None, "45-67")),
    ],
)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_pasted_reference_list(tmp_path, reference, numbers, gap):
    file = read_file(tmp_path, "a.txt", gap.join(reference.format(t=title) for title, _ in PAPERS))
    assert [title for title, _ in facts(file)] == [title for title, _ in PAPERS]
    for record in file.records:
        assert ([name.family for name in record.authors], record.year) == (["Lee", "Dam"], 2020)
        assert (record.venue, record.volume, record.issue, record.pages) == ("Owl Letters", *numbers)


def test_wrapped_references_with_shortened_journals(tmp_path):
    text = (
        "1. Finding mice by ear in the snow of a long and a very\n"
        "Northern winter, A. Lee, B. Dam, and C. Roe, J. Am.\n"
        "Owl Soc. 12, 45-67 (2020)\n\n"
        "2. Quiet wings for small robots that fly in old barns,\n"
        "D. Holm and E. Ito, Int. J. Wing Res. 3, 1-9 (2021)\n"
    )
    found = read_file(tmp_path, "a.txt", text).records
    assert [(r.title.plain[-15:], len(r.authors), r.venue) for r in found] == [
        ("Northern winter", 3, "J. Am. Owl Soc"),
        ("ly in old barns", 2, "Int. J. Wing Res"),
    ]


def test_a_chinese_reference(tmp_path):
    text = "[1] 李安, 王博, 等. 仓鸮夜间捕食行为研究[J]. 鸟类学报, 2011, 12(3): 45-67.\n" * 2
    record = read_file(tmp_path, "a.txt", text).records[0]
    assert (record.title.plain, names(record), record.et_al_after) == ("仓鸮夜间捕食行为研究", ["李安", "王博"], 2)
    assert (record.venue, record.year) == ("鸟类学报", 2011)


def test_titles_and_authors_alone_in_a_folder_may_be_submissions(tmp_path):
    _, file = read_folder(tmp_path, {"a.csv": "title,year\nMice,2020\n", "mine.txt": written("{n}\t{a}. {t}")})
    assert (file.records, len(file.skipped)) == ([], 4)
    assert "name the file itself" in file.problems[0].message


@pytest.mark.parametrize("name", ["a.txt", "a.md"])
def test_bullets_under_a_heading_are_never_one_abstract(tmp_path, name):
    file = read_file(tmp_path, name, "Night flight\n" + written("- {t}"))
    assert [record.title.plain for record in file.records][-4:] == [title for title, _ in PAPERS]
    assert not any(record.abstract for record in file.records)


def test_an_abstract_keeps_the_findings_that_it_lists(tmp_path):
    abstract = "We study how owls find their way at night, and measure it in barns. " * 4
    [record] = read_file(tmp_path, "a.txt", f"{abstract}\n1. They listen.\n2. They remember.\n").records
    assert record.abstract.plain.endswith("They remember.")
