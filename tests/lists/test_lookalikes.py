"""Titles that look like something else, and other things that look like papers. Every paper is invented."""

import pytest

from generator.model.options import Options, Source, own_fields
from generator.model.project import Project
from generator.readers.reading import read_sources
from generator.runtime import Workers
from tests.lists.reading import URL, names, only, read_list, records, titles

PAPER = f"- [Finding Mice in the Dark]({URL})\n"
SITE = "https://example.org/elsewhere"
CONTENTS = "## Contents\n- [Hunting](#hunting)\n- [Calls](#calls)\n- [Nests](#nests)\n"


@pytest.mark.parametrize(
    ("entry", "title", "author"),
    [
        ("- Owl GAN (2017), A. Lee et al. [pdf]({u})", "Owl GAN", "A. Lee"),
        ("- Ann Lee, Steps toward Quiet Flight, ICML, 1991. [pdf]({u})", "Steps toward Quiet Flight", None),
        ("- Ann Lee, J. Bo Dam, Cy Roe, Learning to Hoot, ICML, 2013.", "Learning to Hoot", "Ann Lee"),
        ('- Lee, Ann L. "Owls hear mice in snow." Nature 5.7 (2015): 4-5.', "Owls hear mice in snow", "Ann L. Lee"),
        ('* **OWL:** Ann Lee, Bo Dam.\n  "Learning to Hoot." ICCV (2017). [pdf]({u})', "Learning to Hoot", "Ann Lee"),
        (
            "1. **Learning to Hoot.** ACL 2021.\n\n   *Ann Lee, Bo Dam, Cy Roe.* [pdf]({u})",
            "Learning to Hoot",
            "Ann Lee",
        ),
        ("- 2018-OWL_W - Learning to Hoot. [pdf]({u})", "Learning to Hoot", None),
        ("- Learning to Hoot, under review in *ICLR* 2023. [pdf]({u})", "Learning to Hoot", None),
        ("- Learning to Hoot, in *Owl Mining and Mouse Discovery* 2019. [pdf]({u})", "Learning to Hoot", None),
        ("| Name | Paper |\n|-|-|\n| OwlSet | [Learning to Hoot]({u}) |", "Learning to Hoot", None),
        ("* [Learning to Hoot.pdf]({u})", "Learning to Hoot", None),
        ("* [猫头鹰.pdf]({u})", "猫头鹰", None),
        ("- [Hoot]({u}): Learning Calls at Night ｜ Roost", "Hoot: Learning Calls at Night", None),
        ("* OWL [[pdf]]({u})\n  * Ann Lee, Bo Dam, Learning to Hoot at Night", "Learning to Hoot at Night", "Ann Lee"),
        ("* OWL [[pdf]]({u})\n  * Learning to Hoot at Night, ICLR, 2014.", "Learning to Hoot at Night", None),
    ],
)
def test_where_the_title_is(tmp_path, entry, title, author):
    record = only(tmp_path, entry.format(u=URL))
    assert record.title.plain == title
    assert not author or names(record)[0] == author


@pytest.mark.parametrize(
    "other",
    [
        f"## Call for Papers\n- Special Issue on Owls [[pdf]]({URL}?2)\n",
        f"## Contests\n- [Owl Counting in Old Forests]({SITE}) ICCV 2021. Deadline: soon\n",
        f"## Reading lists\n- Roost: {URL}?2\n",
        f"## Workshops\n- [When Owls Meet Games]({SITE}), NeurIPS 2020\n",
        "## Presentations\n- [A Short Tour of Owls](slides/tour.pdf)\n",
        f"- Further surveys of owls can be found at this [repo]({SITE}).\n",
        "## Talks\n- [How Owls Hear Their Prey](https://youtu.be/owls), CVPR 2020\n",
        "## Opinions\n- [Why Owls Are Better Than Bats](https://example.org/blog/owls)\n",
        f"## Lectures and Other Courses\n- Owls for Every Beginner [[web]]({SITE})\n"
        f"- Bats for Every Beginner, 2016 [[web]]({SITE}/2)\n- Mice for Every Beginner, ICML [[web]]({SITE}/3)\n",
        "## Index\n- **ICML 2020**\n  - [Owls at Dusk](#a)\n  - [Owls at Dawn](#b)\n  - Owls at Noon and After\n",
    ],
)
def test_what_is_no_paper(tmp_path, other):
    assert titles(tmp_path, f"# Awesome Owls\n## Hunting\n{PAPER}{other}") == ["Finding Mice in the Dark"]


def test_an_event_above_the_contents_is_no_paper(tmp_path):
    event = f"- [Owls in Humans and Robots]({SITE}), ICRA 2021\n"
    assert len(titles(tmp_path, f"# Owls\n## Lately\n{event}{CONTENTS}## Hunting\n{PAPER}")) == 1
    assert len(titles(tmp_path, f"# Owls\n{CONTENTS}## Hunting\n{event}{PAPER}")) == 2


def test_an_empty_heading_under_a_paper_does_not_make_it_a_subject(tmp_path):
    text = f"# Owls\n### Finding Mice in the Dark (ICML 2020)\n* [Paper]({URL})\n##### Visitors So Far\n"
    assert titles(tmp_path, text) == ["Finding Mice in the Dark"]


def test_two_citations_under_one_nickname(tmp_path):
    text = f"* OWL [[pdf]]({URL})\n"
    text += "".join(f"  * Ann Lee, Bo Dam, Learning to {verb}, ICML, 2014.\n" for verb in ("Hoot", "Glide"))
    assert titles(tmp_path, text) == ["Learning to Hoot", "Learning to Glide"]


def test_a_family_name_alone_where_the_list_cites_so(tmp_path):
    text = f"- [Finding Mice]({URL}) (Lee et al., 2020)\n- [Finding Voles]({URL}?2) (Dam, 2018)\n"
    assert [(names(record), record.venue) for record in records(tmp_path, text)] == [(["Lee"], None), (["Dam"], None)]


def test_a_title_of_two_sentences_where_nothing_follows_titles(tmp_path):
    entry, long = "- {}. [[pdf]](" + URL + ")\n", "Owls by Design. Calls in Ancient Forests"
    assert titles(tmp_path, entry.format("Finding Mice") * 9 + entry.format(long))[-1] == long
    assert titles(tmp_path, entry.format("Finding Mice. ICML") * 9 + entry.format(long))[-1] == "Owls by Design"


def test_a_venue_in_italics_after_a_remark(tmp_path):
    record = only(tmp_path, f"{PAPER}  - Written by two people from the old forest. *ICLR 2019*.")
    assert (record.venue, record.year, record.note.plain) == (
        "ICLR",
        2019,
        "Written by two people from the old forest.",
    )


@pytest.mark.parametrize("cell", ["2023.4.19 on arxiv", "shown at a small meeting in 2023"])
def test_a_date_among_other_words_in_a_venue_column(tmp_path, cell):
    assert only(tmp_path, f"| Title | Venue |\n|-|-|\n| [Finding Mice]({URL}) | {cell} |").year == 2023


def test_a_year_after_a_subject(tmp_path):
    assert only(tmp_path, f"# Owls\n## Hunting: 2021\n{PAPER}").year == 2021


def test_a_short_title_beside_scores_and_a_year_before_its_venue(tmp_path):
    record = only(tmp_path, f"| Conf. | Title | Score |\n|-|-|-|\n| '17-AAAI | [Finding Mice]({URL}) | 0.86 |")
    assert (record.title.plain, record.venue, record.year) == ("Finding Mice", "AAAI", 2017)


def test_a_month_written_without_a_separator(tmp_path):
    assert only(tmp_path, f"- 201707 [Finding Mice in the Dark]({URL})").date == "2017-07"


def test_a_title_column_with_a_word_before_it(tmp_path):
    text = f"| Kind | Book Title | Link |\n|-|-|-|\n| Barn, Tawny, Snowy and More | Finding Mice | [pdf]({URL}) |"
    assert titles(tmp_path, text) == ["Finding Mice"]


def test_unread_columns_are_named_and_can_be_read(tmp_path):
    text = (
        f"| Title | Institute | Wings | Where | Extras |\n|-|-|-|-|-|\n| [Finding Mice]({URL}) | Roost | wide | ICML |"
    )
    text += f" [slides]({SITE}) |"

    def notes(**options):
        return " ".join(problem.message for problem in read_list(tmp_path, text, **options).problems)

    assert "stay private: Institute, Wings." in notes()
    assert "stay private: Institute." in notes(columns={"keywords": "Wings"})

    source = Source("README.md")
    options = Options(sources=(source,), fields=own_fields({"lab": {"from": "Institute", "type": "text"}}))
    [file] = read_sources(Project(tmp_path, options), Workers())
    assert [record.fields["lab"] for record in file.records] == ["Roost"]
    assert "stay private: Wings." in file.problems[-1].message
