"""The same invented papers, in each layout that lists use."""

import pytest

from tests.lists.reading import CODE, URL, names, only, records, titles

PAPERS = [
    ("Finding Mice in the Dark", ["Ann Lee", "Bo Dam"], "ICML", 2020),
    ("Hoot: Calls, Answers and Silence in Old Forests", ["Cy Roe", "Dee van Vogel", "Émile Zaré"], "CVPR", 2021),
    ("Do owls dream of flight?", ["Fay Field", "Gus Young"], "OWLCON", 2019),
    ("Barn Owls vs. Tawny Owls (and Others) at 3D Tasks", ["Hal Ito"], "NeurIPS", 2018),
]
ENTRIES = [
    "- [{t}]({u}), {a}, {v} {y} | [github]({c})",
    "1. **{t}** {v} {y}. [paper]({u})\n\n    *{a}.*\n",
    "- **{t}**. {a}. {v}, {y}. [[paper]({u})] [[code]({c})]",
    "- **{t} ({v} {y})**\n  - {a}\n  - [[Paper]]({u})\n  - [[Matlab Code]]({c})",
    "**{t}** \\\n*{a}* \\\n{v} {y}. [[Paper]({u})] [[Github]({c})]\n",
    "**{t}**\n\n- Paper: {u}\n- Code: {c}\n",
    "### {t}\n**Authors**: {a}\n\n[📄 Paper]({u}) | [💻 Code (not yet)]({c})\n",
    "#### [{t}]({u})\n{a}\n",
    '**[1]** {a}. "**{t}**." {v} ({y}). [[pdf]]({u}) :star::star:\n',
    "- {a}. {y}. [{t}]({u}). In *{v} {y}*.",
    "- {a}: {t}, {v} {y}.",
    "* ⭐️ {t}, {v} {y} [[pdf]({u}),[code]({c})]",
    "- [[{v}]({u})] {t} [[pytorch]({c})] [__`cls.`__] :fire:",
    "- **[OWL]** {t} (**{v}**, {y}) [[paper]({u})]",
    "- `{v} {y}` {t} [\\[pdf\\]]({u})",
    "- 【{v}'{yy}】{t} [[论文]({u})] [[代码]({c})]",
    "- {t} [[Artikel]]({u}) ({v} {y})",
    "+ [{t}]({u}) (Jun., {y})  \n  [![Star](https://img.shields.io/github/stars/example/owls)]({c})\n",
    "- [{t}][p{n}] ({v} {y})\n\n[p{n}]: {u}\n",
    '<li><a href="{u}">{t}</a>, {a}, <i>{v} {y}</i>',
    "<details><summary><b>{t}</b> ({v} {y})</summary>\n\n{a}\n\n[Paper]({u}) / [Code]({c})\n\n</details>\n",
    "- **Title:** {t}\n  **Authors:** {a}\n  **Venue:** {v} {y}\n  **Paper:** {u}",
    "{t} [[paper]({u})] ({v} {y})  ",
    "* Nickname [[Paper]]({u})\n * {a}, {t}, {v}, {y}.",
]
TABLES = [
    ("| Year | Title | Venue | Paper | Code |\n|-|-|-|-|-|", "| {y} | **{t}** | {v} | [Link]({u}) | [Link]({c}) |"),
    ("| Model | Paper | Pub. |\n|-|-|-|", "| OWL | [{t}]({u}) | {v}{yy} |"),
    ("| Date | Title | Paper |\n|-|-|-|", "|{y}.03|🔥[**OWL**] {t}(@Roost)|[[pdf]]({u})|"),
    ("| Title & Authors | Links |\n|-|-|", "| [{t}]({u}) <br> {a} | [Github]({c}) |"),
    (
        "<table><tr><th>Title<th>Venue",
        '<tr><td>{t}</td>\n<td><a href="{u}"><img src="https://img.shields.io/badge/PDF-{v} {y}-red"></a></td></tr>',
    ),
]


@pytest.mark.parametrize(("header", "layout"), [*(("", layout) for layout in ENTRIES), *TABLES])
def test_layout(tmp_path, header, layout):
    entries = [
        layout.format(t=title, a=", ".join(authors), v=venue, y=year, yy=year % 100, n=n, u=f"{URL}?{n}", c=CODE)
        for n, (title, authors, venue, year) in enumerate(PAPERS)
    ]
    found = records(tmp_path, "# Awesome Owls\n\n## Hunting\n\n" + "\n".join([header, *entries]))
    assert [record.title.plain for record in found] == [paper[0] for paper in PAPERS]
    for n, (record, (_, authors, venue, year)) in enumerate(zip(found, PAPERS, strict=True)):
        assert (record.categories, record.note.plain) == (("Hunting",), "")
        assert names(record) == (authors if "{a}" in layout else [])
        assert record.year == (year if "{y" in layout else None)
        if "[[{v}]" not in layout or venue != "OWLCON":  # Without a year, an unknown name could be anything.
            assert record.venue == (venue if "{v}" in layout else None)
        links = {link.url: link.kind for link in record.links}
        assert (f"{URL}?{n}" in links, links.get(CODE)) == ("{u}" in layout, "code" if "{c}" in layout else None)


@pytest.mark.parametrize(
    ("byline", "expected"),
    [
        ("Lee, A., Dam, B. C., & van Vogel, D. (2020)", ["A. Lee", "B. C. Dam", "D. van Vogel"]),
        ("Lee, Ann, Bo Dam, and Cy E. Roe", ["Ann Lee", "Bo Dam", "Cy E. Roe"]),
        ("Lee, Ann and Dam, Bo", ["Ann Lee", "Bo Dam"]),
        ("A. Lee and B.-C. Dam", ["A. Lee", "B.-C. Dam"]),
        ("Ann Lee<sup>1</sup>, bo dam, Cy Roe, Dee Fox", ["Ann Lee", "bo dam", "Cy Roe", "Dee Fox"]),
        ("Lee, Ann, et al", ["Ann Lee"]),
        ("Best, A. L., & Network, B. (2020)", ["A. L. Best", "B. Network"]),
        ("Lee, A., ... & Dam, B. (2020)", ["A. Lee"]),
    ],
)
def test_citation_styles(tmp_path, byline, expected):
    record = only(tmp_path, f"- {byline}. Finding mice in the dark. *Owl Letters*, 2020. {URL}")
    assert (record.title.plain, names(record), record.year) == ("Finding mice in the dark", expected, 2020)
    assert (record.venue, record.et_al_after) == ("Owl Letters", 1 if "et al" in byline or "..." in byline else None)


def test_where_authors_are_due_a_family_name_may_be_any_word(tmp_path):
    record = only(tmp_path, f"- **Finding Mice**. Bo Sample, Ann Video, ICML 2020. [paper]({URL})")
    assert (names(record), record.venue, record.note.plain) == (["Bo Sample", "Ann Video"], "ICML", "")


def test_two_papers_in_one_bullet(tmp_path):
    text = f"- [Finding Mice at Night]({URL}) (2003) and [Finding Voles at Dusk]({URL}?2) (2006): Read both."
    found = [(record.title.plain, record.year) for record in records(tmp_path, text)]
    assert found == [("Finding Mice at Night", 2003), ("Finding Voles at Dusk", 2006)]


def test_the_neighbours_settle_an_entry_that_could_be_read_two_ways(tmp_path):
    doubtful = f"- [Hoot]({URL}) - A Study of Calls at Night\n"
    linked = "".join(f"- [{paper[0]}]({URL}) - Worth Reading Twice\n" for paper in PAPERS * 2)
    named = "".join(f"- [OWL]({URL}) - {paper[0]}\n" for paper in PAPERS * 2)
    found = titles(tmp_path, f"## One\n{doubtful}{linked}\n## Two\n{doubtful}{named}")
    assert (found[0], found[9]) == ("Hoot", "A Study of Calls at Night")


def test_a_name_before_a_colon_is_a_tag_only_where_the_list_shows_it(tmp_path):
    entry = "- **OWL**: {} [[paper]](" + URL + ")\n"
    assert titles(tmp_path, entry.format("Finding Mice at Night") * 3)[0] == "OWL: Finding Mice at Night"
    tagged = entry.format("Finding Mice at Night") + entry.format("Hoot: Calls in Old Forests") * 2
    assert titles(tmp_path, tagged)[0] == "Finding Mice at Night"


def test_the_keepers_comment_is_a_note_and_its_links_are_not_the_papers(tmp_path):
    other = "https://arxiv.org/abs/2101.00002"
    text = f"- [Finding Mice]({URL}) (1997): My favourite since 2005.\n  - Improved in [this paper]({other}) later\n"
    record = only(tmp_path, text)
    assert record.note.plain == f"My favourite since 2005. Improved in this paper ({other}) later"
    assert (record.year, record.abstract.plain, record.arxiv, len(record.links)) == (1997, "", None, 1)


def test_an_abstract_under_a_summary(tmp_path):
    details = "<details open>\n<summary><b>Abstract</b></summary>\nMice hide.\n</details>"
    record = only(tmp_path, f"### 1. Finding Mice\n{details}\n\n[Paper]({URL})")
    assert (record.title.plain, record.abstract.plain, record.note.plain) == ("Finding Mice", "Mice hide.", "")


def test_date_status_award_picture_and_labels(tmp_path):
    text = (
        f"- **Finding Mice in $O(n_1 * n_2)$**<br>ICML 2020 (Oral) (Best Paper Award)<br>3 May 2020<br>"
        f"[[slides]]({URL})\n\n  ![](https://example.org/mice.png)"
    )
    record = only(tmp_path, text)
    assert (record.title.plain, record.date) == ("Finding Mice in $O(n_1 * n_2)$", "2020-05-03")
    assert (record.status, record.award, record.image) == ("Oral", "Best Paper Award", "https://example.org/mice.png")
    assert [link.label for link in record.links] == ["Slides"]


def test_spanning_cells_and_caption_rows(tmp_path):
    link = f'<td><a href="{URL}">pdf</a>'
    text = (
        "<table><tr><th>Category<th>Title<th>Paper<tr><td colspan=3><b>Night</b>"
        f"<tr><td rowspan=2>Hunting<td>Finding Mice{link}<tr><td>Finding Voles{link}</table>"
    )
    found = [(record.title.plain, record.categories[-1]) for record in records(tmp_path, text)]
    assert found == [("Finding Mice", "Night > Hunting"), ("Finding Voles", "Night > Hunting")]


def test_the_columns_option(tmp_path):
    text = f"| Work | Why | Where |\n|-|-|-|\n| Mice | A long and winding study of many things | [pdf]({URL}) |"
    record = only(tmp_path, text, columns={"title": "Work", "note": "Why"})
    assert (record.title.plain, record.note.plain) == ("Mice", "A long and winding study of many things")
