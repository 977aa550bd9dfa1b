import pytest

from generator.model.options import SideTable, own_fields
from tests.readers.reading import papers, read_file, reasons, titles


def read(folder, text, **options):
    return read_file(folder, "a.bib", text, **options)


def test_an_entry(tmp_path):
    text = r"""---
---
Kept by ann@example.org (ask me @home (evenings)).
@comment{
@article{old, title={Gone}} } @preamble{"\newcommand{\x}{y}"}
@STRING(ol = "Owl" # " Letters")
@Article{lee20,
  Title = "{GPU} {\"O}wls " # {and Bats}, % checked, twice
  % title = {An older title},
  author = {Lee, Ann}, journal = OL, year = 2020, month = January, volume = {3}, number = "4", pages = {1 -- 9},
  abstract = {Up 5\% on A and 7% on B.}, keywords = {owls, bats}, doi = {10.1234/a\_b},
  file = {:C\:\\Users\\ann\\owls.pdf:PDF}, annote = {dull}, description = {mine},
}
% @article{hidden,
%   title = {Commented out}
% }
"""
    file = read(tmp_path, text)
    assert papers(file) == [
        {
            "title": "GPU Öwls and Bats",
            "abstract": "Up 5% on A and 7% on B.",
            "authors": ["Ann Lee"],
            "venue": "Owl Letters",
            "year": 2020,
            "kind": "journal",
            "keywords": ["owls", "bats"],
            "volume": "3",
            "issue": "4",
            "pages": "1-9",
            "doi": "10.1234/a_b",
            "links": {"https://doi.org/10.1234/a_b": "paper"},
        }
    ]
    [record], [unread] = file.records, file.problems
    assert (record.origin.line, record.source_key, record.date, file.skipped) == (7, "lee20", "2020-01", [])
    assert "stay private: file, annote, description. " in unread.message


def test_what_a_citation_needs_is_kept_and_counts_as_read(tmp_path):
    text = r"""@inproceedings{m\"{u}ller-owls, title={Owls}, author={{Owl and Co} and Lee, Ann and others},
  crossref={v},
  eprint={123456}, eprinttype={PMID}, number=2, note={Oral}}
@proceedings{v, title={Owl Days}, editor={Roe, Cy}, series={Owl Notes}, year=2020, month=sep}
@techreport{b, title={Bats}, institution={Bat Institute}, type={Memo}, abbr={TR}}
@article{c, title={Stars}, journal={\mnras}, institution={Where the Author Works}}"""
    file = read(tmp_path, text)
    owls, bats, stars = file.records
    assert (owls.cite_as, owls.booktitle, owls.book_series, owls.date) == (
        "muller-owls",
        "Owl Days",
        "Owl Notes",
        "2020-09",
    )
    assert (owls.et_al_after, owls.editors[0].text) == (2, "Cy Roe")
    assert owls.links[0].url == "https://pubmed.ncbi.nlm.nih.gov/123456/"
    assert (bats.entry_type, bats.venue, bats.institution, bats.work_type) == (
        "techreport",
        "TR",
        "Bat Institute",
        "Memo",
    )
    assert (stars.journal, stars.institution) == ("Monthly Notices of the Royal Astronomical Society", None)
    assert not file.problems


def test_a_private_field_means_only_what_the_owner_says(tmp_path):
    text = "@misc{a, title={Owls}, category={Birds}, description={Mine}, type={thesis}}"
    [record] = read(tmp_path, text, columns={"categories": "category", "note": "description"}).records
    assert (record.categories, record.note.plain, record.keywords, record.abstract.plain) == (
        ("Birds",),
        "Mine",
        (),
        "",
    )
    [record] = read(
        tmp_path, text, fields=own_fields({"shelf": {"from": "category"}, "form": {"from": "type"}})
    ).records
    assert record.fields == {"shelf": "Birds", "form": "thesis"}
    assert (record.categories, record.keywords, record.kind) == ((), (), None)


def test_a_side_table_joins_on_the_entrys_key(tmp_path):
    (tmp_path / "awards.csv").write_text("key,award\nlee20,Best Paper\n")
    [record] = read(tmp_path, "@misc{lee20, title={Owls}}", join=(SideTable("awards.csv", "key"),)).records
    assert record.award == "Best Paper"


@pytest.mark.parametrize(
    "entry",
    [
        "@misc(a, title={Owls}, year=2020)",
        "@misc{title={Owls}, year=2020}",
        "@misc{,title={Owls}, year=2020}",
        "@misc{a\n title={Owls}, year=2020}",
        "@misc{a, title={Owls}\n year=2020}",
        "@misc{a, title={Owls},, year=2020}",
        "@misc{a, title={Owls},\n % a note, with a comma\n year=2020}",
        "@misc{a, title={Owls}, year=2020",
        "@misc{a, title={}, title={Owls}, year={2020}}}",
        "@misc{b, title={Owls}, date={2020-05}, note={at ICML @ {Vienna}}}",
        '@misc{a, title="Owls", note="a {"}quote{"}, here", year=2020}',
    ],
)
def test_slips_lose_nothing(tmp_path, entry):
    file = read(tmp_path, f"{entry}\n@misc{{b, title={{Bats}}}}\n")
    assert (papers(file), file.skipped) == ([{"title": "Owls", "year": 2020}, {"title": "Bats"}], [])


def test_a_broken_entry_is_skipped_and_the_rest_kept(tmp_path):
    text = "@misc{a, title={Owls}}\n@misc{b,\n title={{{Bats},\n year=1}\n\n"
    text += "@misc{c, title={Moths}}\nmisc{d,\n title={Lost}}\n@misc{e, title={Cut"
    file = read(tmp_path, text)
    assert [(record.title.plain, record.origin.line) for record in file.records] == [("Owls", 1), ("Moths", 6)]
    assert [(problem.line, problem.severity) for problem in file.skipped] == [(n, "warning") for n in (2, 8, 9)]


def test_undefined_macros_and_repeated_fields_are_reported(tmp_path):
    file = read(
        tmp_path,
        "@article{a, title={Owls}, title={Bats}, journal=owlj, month=Summer}\n@article{b, title={B}, journal=cacm}",
    )
    assert [(paper["title"], paper["venue"]) for paper in papers(file)] == [
        ("Owls", "owlj"),
        ("B", "Communications of the ACM"),
    ]
    assert [problem.message for problem in file.problems] == [
        "the title field is given twice; the first is used",
        "the macro 'owlj' is not defined, so its name is used as the journal",
    ]


def test_crossref(tmp_path):
    text = """@inproceedings{a, title={Owls}, crossref={OWL20}}
@inproceedings{b, title={Bats}, crossref={nowhere}}
@proceedings{owl20, title={Owl Symposium}, year=2020, editor={Cy Roe}, doi={10.1234/volume}}"""
    file = read(tmp_path, text)
    assert papers(file) == [
        {"title": "Owls", "venue": "Owl Symposium", "year": 2020, "kind": "conference"},
        {"title": "Bats", "kind": "conference"},
    ]
    assert reasons(file.skipped) == [(3, "note", "a volume, not a paper")]
    assert reasons(file.problems) == [(2, "warning", "the crossref 'nowhere' names no entry in this file")]


def test_pmlr_volumes(tmp_path):
    volume = "@Proceedings{{v, booktitle={{Proceedings of Owls}}, shortname={{{}}}, year={}, volume={{9}}}}\n"
    paper = "@InProceedings{a, title={Owls}, software={https://example.org/s}, openreview={aB3dE5gH}}\n"
    file = read(tmp_path, volume.format("OWL", 2020) + paper + volume.format("BAT", 2021) + paper)
    assert [(r.venue, r.year, r.volume, r.openreview, r.links[0].kind) for r in file.records] == [
        ("OWL", 2020, "9", "aB3dE5gH", "code"),
        ("BAT", 2021, "9", "aB3dE5gH", "code"),
    ]


def test_al_folio(tmp_path):
    text = r"""@article{a, title={Owls}, abbr={ICLR}, journal={arXiv preprint}, arxiv={2401.01234}, pdf={owls.pdf},
    html={https://example.org/a\_b}, code={https://example.org/c}, preview={owl.gif}, selected={true}}"""
    [paper] = papers(read(tmp_path, text, base_url="https://example.org/assets/pdf/"))
    assert (paper["venue"], paper["links"]) == (
        "ICLR",
        {
            "https://example.org/a_b": "paper",
            "https://example.org/assets/pdf/owls.pdf": "pdf",
            "https://example.org/c": "code",
            "https://arxiv.org/abs/2401.01234": "paper",
        },
    )


@pytest.mark.parametrize(
    "fields",
    [
        "journal={arXiv preprint arXiv:2401.01234}",
        "journal={CoRR}, volume={abs/2401.01234}",
        "eprint={2401.01234}, archivePrefix={arXiv}, primaryClass={cs.LG}",
        "doi={10.48550/ARXIV.2401.01234}, publisher={arXiv}",
    ],
)
def test_preprints(tmp_path, fields):
    [record] = read(tmp_path, f"@article{{a, title={{Owls}}, {fields}}}").records
    assert (record.venue, record.kind, record.arxiv, record.year, record.volume) == (
        "arXiv",
        "preprint",
        "2401.01234",
        None,
        None,
    )


def test_bibtex_is_recognised_under_another_name(tmp_path):
    assert titles(read_file(tmp_path, "a.txt", "My papers, with title and year.\n\n@misc{a,\n title={Owls}}")) == [
        "Owls"
    ]
