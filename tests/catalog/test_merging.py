import json
import random
import re
from dataclasses import replace

import pytest

from generator.catalog import assemble
from generator.catalog.merging import grouping
from generator.model.collection import SourceFile
from generator.model.options import Options, Source
from generator.model.problem import Problem
from generator.model.project import Project
from generator.readers.reading import read_sources
from generator.runtime import Workers
from tests.catalog.library import ANN, BATS, BO, CY, DI, NOTICE, OWLS, names, paper, prose, revised

TEXT = prose(1)
DOI, OTHER_DOI = "10.5555/owls", "10.5555/bats"
ICLR, ICML = {"venue": "ICLR", "year": 2024}, {"venue": "ICML", "year": 2024}
PREPRINT = {"venue": "arXiv", "year": 2023, "arxiv": "2301.00001"}
ARXIV_PAGE, PAGE = "https://arxiv.org/abs/2301.00001", "https://example.org/owls.pdf"
ON_OWLS = f"We count barn owls in night recordings. {TEXT}"


def record(title=None, authors=(), abstract=None, **fields):
    return {"title": title, "authors": list(authors), "abstract": abstract} | fields


SAME = {
    "a DOI": (record(OWLS, doi=DOI), record(f"{OWLS}: A Study", doi=f"https://doi.org/{DOI.upper()}")),
    "a DOI and a typo": (record(OWLS, doi=DOI), record(OWLS.replace("Night", "Nihgt"), doi=DOI)),
    "a DOI and an abstract": (record(OWLS, abstract=TEXT, doi=DOI), record(BATS, abstract=revised(1, 6), doi=DOI)),
    "a translated title": (record(OWLS, [ANN], doi=DOI, pages="3-9"), record("Eulen", [ANN], doi=DOI, pages="3")),
    "an arXiv id": (record(OWLS, [ANN], **PREPRINT), record(BATS, [ANN, BO], url=f"{ARXIV_PAGE}v3", **ICLR)),
    "a name for short": (record("OwlNet", url=ARXIV_PAGE), record(f"OwlNet: {OWLS}", url=ARXIV_PAGE)),
    "an OpenReview id": (
        record(OWLS, [ANN], openreview="aB3"),
        record("Counting Barn Owls by Ear", [ANN], url="https://openreview.net/forum?id=aB3"),
    ),
    "an umlaut spelt out": (record("Owls", ["Jörg Müller"], **ICLR), record("Owls", ["Joerg Mueller"], **ICML)),
    "initials run together": (record("Owls", ["BC Dam"], **ICLR), record("Owls", ["Bo C. Dam"], **ICML)),
    "a nickname in a team": (record("Owls", ["Tom Fox", ANN], **ICLR), record("Owls", ["Thomas Fox", ANN], **ICML)),
    "a stock title and its link": (record("Overview", url=PAGE), record("Overview", url=PAGE, keywords=["owls"])),
    "a retracted paper": (record(OWLS, doi=DOI), record(f"RETRACTED: {OWLS}", doi=DOI)),
    "a paper on correction": (record("Correction of Owl Counts", doi=DOI), record("Owl Counts", doi=DOI)),
    "a new title for one abstract": (record(OWLS, [ANN], ON_OWLS, **ICLR), record(BATS, [ANN], ON_OWLS, **PREPRINT)),
    "a DOI and no title": (record(OWLS, doi=DOI), record(abstract=TEXT, doi=DOI)),
    "case and punctuation": (record("Zoë’s Few-Shot Owls."), record("ZOE'S FEW SHOT OWLS")),
    "maths or its symbol": (record(r"$\beta$-Owls at Night"), record("β-Owls at Night")),
    "a Chinese title": (record("猫头鹰的计数：方法"), record("猫头鹰的计数:方法")),
    "initials": (record("Owls", [ANN, BO], **ICLR), record("Owls", ["A. Lee", "B. van Dam"])),
    "family name first": (record(OWLS, ["Xin Wang"]), record(OWLS, ["Wang Xin"])),
    "an anonymous submission": (record(OWLS, ["Anonymous"]), record(OWLS, [ANN])),
    "a preprint": (record("Owls", **PREPRINT), record("Owls", **ICLR)),
    "a preprint's own DOI": (record(OWLS, doi="10.1101/2023.01.01.5"), record(OWLS, doi=DOI)),
    "a retitled preprint": (record(BATS, [ANN], revised(1, 7), **PREPRINT), record(OWLS, [ANN, BO], TEXT, **ICLR)),
    "a preprint listed on OpenReview": (
        record(OWLS, [ANN], openreview="one", **PREPRINT),
        record(OWLS, [ANN], openreview="two", **ICLR),
    ),
    "a bare abstract": (record(abstract=TEXT.upper()), record(OWLS, [ANN], TEXT)),
    "two bare abstracts": (record(abstract=TEXT), record(abstract=f"{TEXT} Code is public.")),
    "an earlier revision": (record(abstract=revised(1, 7)), record(OWLS, [ANN], TEXT)),
    "a deep revision at one venue": (record(abstract=revised(1, 5), **ICLR), record(OWLS, [ANN], TEXT, **ICLR)),
    "a cut-off abstract": (record(abstract=TEXT), record(OWLS, [ANN], TEXT[:130] + "…")),
    "one preface": (record("Preface", [ANN], **ICLR), record("PREFACE", [ANN], pages="1-2", **ICLR)),
}
DIFFERENT = {
    "prefaces by one editor": (record("Preface", [ANN], **ICLR), record("Preface", [ANN], **ICML)),
    "prefaces with nothing else": (record("Preface", **ICLR), record("Preface")),
    "a yearly message": (
        record("Message from the Program Chairs", year=2020),
        record("Message from the Program Chairs", year=2021),
    ),
    "a column": (record(OWLS, [ANN], venue="Hoot", volume="1"), record(OWLS, [ANN], venue="Hoot", volume="2")),
    "parts": (record(f"{OWLS}, Part I", [ANN], TEXT), record(f"{OWLS}, Part II", [ANN], TEXT)),
    "parts under one DOI": (record("Owls I: Calls", [ANN], doi=DOI), record("Owls II: Calls", [ANN], doi=DOI)),
    "a sequel": (record(OWLS, [ANN], TEXT), record(f"{OWLS} II", [ANN], TEXT)),
    "an erratum": (record(OWLS, [ANN], TEXT), record(f"Erratum: {OWLS}", [ANN], TEXT)),
    "plus signs": (record("Owls in C", [ANN]), record("Owls in C++", [ANN])),
    "titles of symbols": (record("!!"), record("!")),
    "other authors": (record(OWLS, [ANN]), record(OWLS, [CY])),
    "one of a team": (record(OWLS, [CY]), record(OWLS, [ANN, BO, CY, DI])),
    "other DOIs": (record(OWLS, [ANN], TEXT, doi=DOI), record(OWLS, [ANN], TEXT, doi=OTHER_DOI)),
    "other arXiv ids": (record(OWLS, arxiv="2301.00001"), record(OWLS, arxiv="2301.00002")),
    "other OpenReview ids": (record(OWLS, openreview="one"), record(OWLS, openreview="two")),
    "a short title on other abstracts": (record("Owls", abstract=TEXT), record("Owls", abstract=prose(2))),
    "a thesis": (record(OWLS, [ANN], kind="thesis"), record(OWLS, [ANN], kind="conference")),
    "a volume's DOI": (record(OWLS, [ANN], doi=DOI), record(BATS, [CY], doi=DOI)),
    "one URL": (record(OWLS, url="https://example.org/"), record(BATS, url="https://example.org/")),
    "a neighbour's abstract": (record(OWLS, [ANN], TEXT), record(BATS, [CY], TEXT)),
    "a placeholder abstract": (record(OWLS, [ANN], "To be announced."), record(BATS, [ANN], "To be announced.")),
    "a follow-up": (record(OWLS, [ANN], TEXT), record(f"{OWLS} Again", [ANN], revised(1, 5))),
    "a deep revision elsewhere": (record(abstract=revised(1, 5), **ICML), record(OWLS, [ANN], TEXT, **ICLR)),
    "a stock opening": (record(abstract=TEXT), record(OWLS, [ANN], TEXT[:45])),
    "a yearly report under a notice": (
        record(OWLS, [ANN], NOTICE, venue="Hoot", year=2020),
        record(OWLS, [ANN], NOTICE, venue="Hoot", year=2021),
    ),
    "namesakes under a notice": (record(OWLS, [ANN], NOTICE, **ICLR), record(OWLS, [CY], NOTICE, **ICML)),
    "prefaces under a series' DOI": (record("Preface", [ANN], doi=DOI), record("Preface", [CY], doi=DOI)),
    "a cited DOI": (record(OWLS, doi=DOI), record(BATS, abstract=f"We extend https://doi.org/{DOI} to bats.")),
}
# These stay apart with a warning.
DOUBTFUL = {
    "a DOI alone": (record(OWLS, doi=DOI), record(BATS, doi=DOI)),
    "a DOI and one author": (record(OWLS, [ANN], doi=DOI, **ICLR), record(BATS, [ANN], doi=DOI, **ICLR)),
    "a DOI and like titles": (record("Counting Barn Owls", doi=DOI), record("Counting Barn Swallows", doi=DOI)),
    "a DOI on other pages": (record("Barn Owls", doi=DOI, pages="1", **ICLR), record(OWLS, doi=DOI, pages="9", **ICLR)),
    "a DOI and another abstract": (record(OWLS, abstract=TEXT, doi=DOI), record(abstract=prose(2), doi=DOI)),
    "a data set's DOI": (
        record(OWLS, [ANN, BO], doi="10.5281/zenodo.1", **ICLR),
        record(BATS, [ANN, CY], doi="10.5281/zenodo.1", **ICML),
    ),
    "a pasted link": (record(OWLS, url=ARXIV_PAGE), record(BATS, url=ARXIV_PAGE)),
    "a team's pasted link": (
        record(OWLS, [ANN, BO], TEXT, url=ARXIV_PAGE),
        record(BATS, [ANN, BO], prose(2), url=ARXIV_PAGE),
    ),
    "a mistyped arXiv id": (record(OWLS, url=ARXIV_PAGE), record(OWLS, arxiv="2301.00002")),
    "Wei and Wen": (record(OWLS, ["Wei Wang", BO], **ICLR), record(OWLS, ["Wen Wang", CY], **ICML)),
    "an initial": (record("Owls", ["W. Wang"], **ICLR), record("Owls", ["Wei Wang"], venue="Hoot", year=2022)),
    "a name and other abstracts": (record("Owls", [ANN], TEXT, **ICLR), record("Owls", [ANN], prose(2), **ICML)),
    "a title years later": (record(OWLS, [ANN], **ICLR), record(OWLS, [ANN], venue="Hoot", year=2010)),
    "a misspelt author": (record(OWLS, [ANN], **ICLR), record(OWLS, ["Ann Lea"], **ICLR)),
    "a notice": (record(OWLS, [ANN], NOTICE, **ICLR), record(BATS, [ANN], NOTICE, **PREPRINT)),
    "a notice and like titles": (record("Barn Owl Counts", [ANN], NOTICE), record("Barn Owl Calls", [ANN], NOTICE)),
    "a pasted abstract": (record(OWLS, abstract=ON_OWLS), record(BATS, abstract=ON_OWLS)),
    "a team's pasted abstract": (record(OWLS, [ANN, BO], ON_OWLS, **ICLR), record(BATS, [ANN, BO], ON_OWLS, **ICML)),
    'quotes, colons and "maths"': (record('"Owls": $x^2$, or {Not}?', doi=DOI), record(r"#Bats & $\nu$", doi=DOI)),
}
NOTICES = [
    "Author Correction: {}",
    "Publisher Correction: {}",
    "Correction to “{}”",
    "Erratum {}",
    "Corrigendum to: {}",
    "{}: Erratum",
    "{} [Corrigendum]",
    "{} (vol 12, pg 34, 2020)",
    "Retraction Note: {}",
    "Editorial Expression of Concern: {}",
    'Comment on "{}"',
    "Authors’ reply: {}",
    "Supplementary Material for {}",
    "更正：{}",
]


@pytest.mark.parametrize("pair", SAME.values(), ids=SAME)
def test_one_paper_twice_is_merged(library, pair):
    assert len(library.assemble(pair).papers) == 1
    assert len(library.assemble(pair[1:], pair[:1]).papers) == 1


@pytest.mark.parametrize("pair", DIFFERENT.values(), ids=DIFFERENT)
def test_different_papers_stay_apart(library, pair):
    assert len(library.assemble(pair).papers) == 2
    assert len(library.assemble(pair[1:], pair[:1]).papers) == 2


def warnings(assembly):
    return [problem for problem in assembly.problems if problem.severity == "warning"]


@pytest.mark.parametrize("pair", DOUBTFUL.values(), ids=DOUBTFUL)
def test_one_shared_thing_gives_a_warning_with_corrections_that_work(library, pair):
    assert len(library.assemble(pair[1:], pair[:1]).papers) == 2
    assembly = library.assemble(pair)
    (warning,) = warnings(assembly)
    assert len(assembly.papers) == 2
    assert re.match("papers/a.jsonl:2: has the same .* as papers/a.jsonl:1, ", str(warning))
    entry = re.search("`(.*)`", warning.message)[1]
    for section, papers in (("merge", 1), ("separate", 2)):
        library.correct(f"{section}:\n{entry}\n")
        assembly = library.assemble(pair)
        assert (len(assembly.papers), warnings(assembly)) == (papers, [])


@pytest.mark.parametrize("change", ["hide: true", "set: {doi: 10.5555/bats}"])
def test_a_correction_that_removes_the_cause_ends_the_warning(library, change):
    library.correct(f"papers:\n- match: {BATS}\n  {change}\n")
    assert warnings(library.assemble(DOUBTFUL["a DOI alone"])) == []


@pytest.mark.parametrize(
    "records",
    [
        DIFFERENT["a neighbour's abstract"],
        DIFFERENT["a column"],
        DIFFERENT["parts"],
        DIFFERENT["an erratum"],
        [paper(seed, doi=DOI) for seed in range(5)],
        [record(OWLS, [ANN], doi=doi, arxiv="2301.00001") for doi in (DOI, OTHER_DOI)],
    ],
)
def test_papers_that_plainly_differ_give_no_warning(library, records):
    assert warnings(library.assemble(records)) == []


@pytest.mark.parametrize("form", NOTICES)
def test_a_notice_never_replaces_its_paper(library, form):
    owls = record(OWLS, [ANN], ON_OWLS, doi=DOI, **ICLR)
    records = [owls, owls | {"title": form.format(OWLS), "pages": "9"}]
    assert len(library.assemble(records).papers) == 2
    library.correct(f"merge:\n- [{OWLS}, {json.dumps(form.format(OWLS))}]")
    assert [each.title.plain for each in library.assemble(records).papers] == [OWLS]


def test_a_bare_abstract_joins_the_paper_and_not_its_erratum(library):
    papers = library.assemble([*DIFFERENT["an erratum"], record(abstract=TEXT)]).papers
    assert {each.title.plain: len(each.records) for each in papers} == {OWLS: 2, f"Erratum: {OWLS}": 1}


def test_a_list_that_repeats_an_abstract_keeps_both_titles_even_when_read_twice(library):
    records = [record(OWLS, abstract=TEXT), record(BATS, abstract=TEXT)]
    assert len(library.assemble(records, [each | ICLR for each in records]).papers) == 2


@pytest.mark.parametrize("shared", [{"abstract": TEXT}, {"doi": DOI}])
def test_what_many_papers_share_merges_none_of_them(library, shared):
    files = [[paper(seed, authors=[ANN], abstract=None) | shared] for seed in range(4)]
    assert len(library.assemble(*files).papers) == 4


def test_three_spellings_of_a_title_do_not_make_its_doi_a_volumes(library):
    titles = (OWLS, f"{OWLS}: A Field Study", f"{OWLS} [Eulen]")
    assert len(library.assemble([record(title, doi=DOI) for title in titles]).papers) == 1


def test_bare_abstracts_from_one_template_stay_apart(library):
    assert len(library.assemble([record(abstract=f"We study case {n}. {TEXT}") for n in range(30)]).papers) == 30


@pytest.mark.parametrize(
    "records",
    [
        [record(OWLS, doi=DOI), record(OWLS), record(OWLS, doi=OTHER_DOI)],
        [record(OWLS, [ANN]), record(OWLS), record(OWLS, [CY])],
        [record(OWLS, [ANN], TEXT), record(abstract=TEXT), record(BATS, [CY], TEXT)],
    ],
)
def test_a_record_that_fits_two_papers_joins_neither(library, records):
    assert len(library.assemble(records).papers) == 3


def test_the_stronger_evidence_decides_between_two_papers(library):
    records = [record(OWLS, [ANN], doi=DOI), record(OWLS, [ANN], TEXT), record(OWLS, doi=OTHER_DOI)]
    assert {each.doi: bool(each.abstract) for each in library.assemble(records).papers} == {DOI: True, OTHER_DOI: False}


def test_links_chain_where_nothing_conflicts(library):
    records = [
        record(abstract=TEXT),
        record("Barn Owls", abstract=TEXT, **PREPRINT),
        record(OWLS, doi=DOI, arxiv="2301.00001"),
    ]
    (merged,) = library.assemble(records, [record(OWLS, [ANN])]).papers
    assert (merged.title.plain, names(merged), len(merged.records)) == (OWLS, (ANN,), 4)


def test_the_published_version_wins_and_the_preprint_fills_gaps(library):
    preprint = record(BATS, [ANN, BO], TEXT, keywords=["Owls", "audio"], code="https://github.com/a/owls", **PREPRINT)
    workshop = record(OWLS, [ANN], venue="Owl Workshop", year=2023, pages="1-4")
    published = record(OWLS.upper(), ["A. Lee", "B. van Dam"], keywords=["owls"], doi=DOI, arxiv="2301.00001", **ICLR)
    (merged,) = library.assemble([preprint, workshop, published]).papers
    assert (merged.title.plain, merged.abstract.plain, names(merged)) == (OWLS, TEXT, (ANN, BO))
    assert (merged.venue, merged.year, merged.pages, merged.doi) == ("ICLR", 2024, None, DOI)
    assert (merged.keywords, merged.code_url) == (("owls", "audio"), "https://github.com/a/owls")
    assert len(merged.links) == 3


def test_a_heading_gives_a_preprint_its_venue_and_a_cut_off_abstract_is_completed(library):
    (merged,) = library.assemble([record(OWLS, [ANN], TEXT[:600], **PREPRINT), record(abstract=TEXT, **ICLR)]).papers
    assert (merged.title.plain, merged.abstract.plain, merged.venue, merged.year) == (OWLS, TEXT, "ICLR", 2024)


CODE = "https://github.com/example/owl_counter"
DAMAGED = {
    "glued words": (TEXT.replace(" ", "", 3), TEXT),
    "a lost letter": (TEXT.replace("a", "\ufffd", 1), TEXT),
    "trailing off": (f"Well: {TEXT[:500]} [...]", TEXT),
    "a link cut at the end": (f"{TEXT} See {CODE[:-8]}", f"{TEXT} See {CODE}."),
    "a link cut within": (f"See {CODE[:-8]} for code. {TEXT}", f"See {CODE} for code. {TEXT}"),
}


@pytest.mark.parametrize(("damaged", "sound"), DAMAGED.values(), ids=DAMAGED)
def test_the_undamaged_abstract_and_the_uncut_link_win(library, damaged, sound):
    for first, second in ((damaged, sound), (sound, damaged)):
        (merged,) = library.assemble([record(OWLS, [ANN], first, **ICLR), record(OWLS, abstract=second)]).papers
        assert merged.abstract.plain == sound
        assert [link.url for link in merged.links] == [CODE] * (CODE in sound)


def test_a_link_that_only_begins_like_another_is_kept(library):
    records = [record(OWLS, abstract=f"{TEXT} See {CODE}."), record(OWLS, code=f"{CODE}-data", url=f"{CODE}/wiki")]
    assert len(library.assemble(records).papers[0].links) == 3


def test_a_listed_paper_under_several_headings_is_one_paper_with_every_comment(library):
    library.project = replace(library.project, options=Options(sources=(Source("papers", columns={"note": "why"}),)))
    entries = [
        record("OwlNet", url=ARXIV_PAGE, category="Audio", why="The *first* of its kind."),
        record(f"OwlNet: {OWLS}", url=ARXIV_PAGE, category="Birds", why="Has good data."),
        record(f"OwlNet: {OWLS}", url=PAGE, category="Surveys", why="Has good data."),
    ]
    (merged,) = library.assemble(entries).papers
    assert sorted(merged.categories) == ["Audio", "Birds", "Surveys"]
    assert merged.note.plain == "The first of its kind.\n\nHas good data."


def test_real_names_replace_anonymous(library):
    (merged,) = library.assemble([record(OWLS, ["Anonymous"], **ICLR), record(OWLS, [ANN])]).papers
    assert names(merged) == (ANN,)


def test_the_order_of_the_input_does_not_matter(library):
    records = [each for pair in (*SAME.values(), *DIFFERENT.values()) for each in pair]
    results = set()
    for seed in range(4):
        random.Random(seed).shuffle(records)
        results.add(tuple((each.id, each.digest) for each in library.build(records, save=False)))
    assert len(results) == 1


def test_comparisons_grow_with_the_records_not_with_their_pairs(library, monkeypatch):
    made, compare = [], grouping.RecordPair
    monkeypatch.setattr(grouping, "RecordPair", lambda *sides: made.append(1) or compare(*sides))
    editorials = [record("Editorial", [ANN], TEXT, venue="Hoot", issue=str(n), doi=f"10.5555/{n}") for n in range(300)]
    assert len(library.assemble(editorials + [paper(seed) for seed in range(300)]).papers) == 600
    assert len(made) < 30 * 300


def test_every_record_is_accounted_for(library):
    library.correct(f"papers:\n- match: {BATS}\n  hide: true\n")
    first = [record(OWLS, doi=DOI, **ICLR), record(BATS), {"year": 2020}, record(OWLS, doi=DOI, **ICLR)]
    accounts = library.assemble(first, [record("Counting Barn Owls", doi=DOI)]).accounts
    assert [(a.read, a.published, a.merged, a.skipped) for a in accounts] == [(4, 1, 1, 2), (1, 0, 1, 0)]
    assert [(str(detail), detail.severity) for account in accounts for detail in account.details] == [
        ("papers/a.jsonl:2: hidden by corrections.yml:2", "note"),
        ("papers/a.jsonl:3: no title or abstract", "warning"),
        ("papers/a.jsonl:4: merged with papers/a.jsonl:1 (an exact repeat)", "note"),
        ("papers/b.jsonl:1: merged with papers/a.jsonl:1 (same DOI)", "note"),
    ]


def test_an_unreadable_file_counts_as_nothing(library):
    broken = SourceFile("cut.json", "json", error=Problem("cut.json", 1, "cut off", "error"))
    (account,) = assemble([broken], library.project, Workers()).accounts
    assert (account.file, account.read, account.published, account.merged, account.skipped) == ("cut.json", 0, 0, 0, 0)


def test_real_abstracts_find_their_conference_records(shared_data, tmp_path):
    sources = tuple(Source(str(shared_data / name)) for name in ("abstracts", "conferences"))
    project = Project(tmp_path, Options(sources=sources))
    papers = assemble(read_sources(project, Workers()), project, Workers()).papers
    assert len(papers) == 4885
    assert all(each.title for each in papers)
    assert sum(not each.records[-1].title for each in papers) == 91
