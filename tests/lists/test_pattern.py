"""The `pattern` option. Every paper is invented."""

import pytest

from generator.model.options import Options, Source, own_fields, parse_options
from generator.model.problem import InputError
from generator.model.project import Project
from generator.readers.reading import read_sources
from generator.runtime import Workers
from tests.lists.reading import CODE, URL, names, only, read_file, read_list, records

CITED = "{title}. [{authors} ({year})]({url})"


def test_entries_are_read_by_the_pattern_under_their_headings(tmp_path):
    text = (
        "# Owl papers\n## Hunting\n"
        f"1. **Mice vs. Voles. [Lee (1968)]({URL}).**\n"
        f"   * We Hear, So We Hunt. [Dam, Roe (1974)]({URL}?2). [[code]({CODE})]\n"
        "     * My favourite of them all.\n"
        f"## Calls\n* 🦉 Hoot. [van Vogel et al (2006)]({URL}?3): short and clear\n"
    )
    found = records(tmp_path, text, patterns=(CITED,))
    assert [(r.origin.line, r.title.plain, names(r), r.year, r.venue, r.categories, r.note.plain) for r in found] == [
        (3, "Mice vs. Voles", ["Lee"], 1968, None, ("Hunting",), ""),
        (4, "We Hear, So We Hunt", ["Dam", "Roe"], 1974, None, ("Hunting",), "My favourite of them all."),
        (7, "Hoot", ["van Vogel"], 2006, None, ("Calls",), "short and clear"),
    ]
    assert [link.url for link in found[1].links] == [f"{URL}?2", CODE]
    assert found[2].et_al_after == 1


@pytest.mark.parametrize(
    ("pattern", "entry"),
    [
        ("{authors}. {title}. {venue} {year}", "Ann B. Lee and Bo Dam. Owls, Mice and More. Owl Letters 2020."),
        ("{title}, {authors}, {venue} {year}", "Owls, Mice and More, Ann B. Lee and Bo Dam, Owl Letters 2020"),
        ("{venue}'{year} | {} | {title} | {authors}", "Owl Letters'20 | no | Owls, Mice and More | Ann B. Lee, Bo Dam"),
        (
            "**{title}** *{authors}* {venue} {year}",
            "__Owls, Mice and More__ <i>Ann B. Lee, Bo Dam</i> Owl Letters 2020",
        ),
        ("{authors}\n{title}\n{venue} ({year})", "Ann B. Lee; Bo Dam<br>Owls, Mice and More\n  - Owl Letters (2020)"),
        ("- {year} {venue} / {title} / {authors}", "2020 Owl Letters / Owls, Mice and More / Ann B. Lee, Bo Dam"),
    ],
)
def test_kinds_of_pattern(tmp_path, pattern, entry):
    record = only(tmp_path, f"# Owls\n## 1999\n- {entry} [pdf]({URL})\n", patterns=(pattern,))
    assert (record.title.plain, names(record)) == ("Owls, Mice and More", ["Ann B. Lee", "Bo Dam"])
    assert (record.venue, record.year, record.note.plain, record.links[0].url) == ("Owl Letters", 2020, "", URL)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "Owls at dusk // ann lee\nBats at dawn // bo dam\n"),
        ("a.md", "Owls at dusk // ann lee  \nBats at dawn // bo dam\n"),
        ("a.html", "<p>Owls at dusk // ann lee<br>Bats at dawn // bo dam</p>"),
    ],
)
def test_a_pattern_serves_every_kind_of_list(tmp_path, name, text):
    file = read_file(tmp_path, name, text, patterns=("{title} // {authors}",))
    assert [(r.title.plain, names(r)[0].lower()) for r in file.records] == [
        ("Owls at dusk", "ann lee"),
        ("Bats at dawn", "bo dam"),
    ]


def test_an_entry_that_does_not_fit_is_reported_unless_another_pattern_takes_it(tmp_path):
    text = f"# Owls\n## Mice\n- Finding Mice. [Lee (1968)]({URL})\n- [Finding Voles at Night]({URL}?2)\n"
    file = read_list(tmp_path, text, patterns=(CITED,))
    [problem] = file.skipped
    assert (len(file.records), problem.line, problem.severity) == (1, 4, "warning")
    assert "does not fit" in problem.message
    assert len(records(tmp_path, text, patterns=(CITED, "[{title}]({url})"))) == 2


def test_a_pattern_that_fits_few_entries_stops_the_build(tmp_path):
    others = "".join(f"- [Finding Voles in Barn {n}]({URL}?{n})\n" for n in range(11))
    error = read_list(tmp_path, f"- Finding Mice. [Lee (1968)]({URL})\n{others}", patterns=(CITED,)).error
    assert error.line == 2
    assert "11 of 12 entries (92%)" in error.message and "does not fit" in error.message


def test_news_and_skipped_sections_stay_out(tmp_path):
    entry = f"- Finding Mice. [Lee (1968)]({URL})\n"
    text = f"# Owls\n## News\n{entry}## Mice\n{entry}## Old\n{entry}"
    assert only(tmp_path, text, patterns=(CITED,), skip_sections=("Old",)).origin.line == 5


def test_a_pattern_may_name_the_owners_fields(tmp_path):
    (tmp_path / "a.md").write_text("- Finding Mice | barn\n")
    source = Source("a.md", patterns=("{title} | {habitat}",))
    options = Options(sources=(source,), fields=own_fields({"habitat": "choice"}))
    [file] = read_sources(Project(tmp_path, options), Workers())
    assert [record.fields for record in file.records] == [{"habitat": "barn"}]


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        ("{authors} ({year})", "needs {title}"),
        ("{title}, {title}", "twice"),
        ("{title}{year}", "between each two"),
        ({"title": None}, "text in quotes"),
    ],
)
def test_a_faulty_pattern_is_refused(pattern, cause):
    with pytest.raises(InputError, match=cause):
        parse_options({"sources": [{"path": "README.md", "pattern": pattern}]})


def test_a_misspelt_field_is_named(tmp_path):
    error = read_list(tmp_path, "- Mice, Lee", patterns=("{title}, {autors}",)).error
    assert error.message == "unknown field 'autors' in pattern; did you mean 'authors'?"


def test_a_pattern_for_a_table_is_a_warning(tmp_path):
    [problem] = read_file(tmp_path, "a.csv", "title,year\nMice,2020\n", patterns=(CITED,)).problems
    assert (problem.severity, "does not apply" in problem.message) == ("warning", True)


def test_a_line_that_could_be_split_in_countless_ways_is_given_up(tmp_path):
    pattern = "{title} {abstract} {note} {keywords} {venue} {year}"
    file = read_list(tmp_path, f"- Mice a b c d 2020\n- {'owl ' * 1000}\n", patterns=(pattern,))
    assert [record.origin.line for record in file.records] == [1]
