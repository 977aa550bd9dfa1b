"""Damage and leftover markup in fields, and columns under odd headings. Every paper is invented."""

import pytest

from tests.readers.reading import read_file, record_from


@pytest.mark.parametrize(
    ("typed", "mended"),
    [
        ("It takes time.A major cost is rain.", "It takes time. A major cost is rain."),
        ("Why owls?We ask (in 2023).However, no.", "Why owls? We ask (in 2023). However, no."),
        ("We use LLMs.Finally, it is $x$.The end.", "We use LLMs. Finally, it is $x$. The end."),
        ("We propose OwlNet.OwlNet is fast.", "We propose OwlNet. OwlNet is fast."),
        ("It counts owls.Barns help.", "It counts owls. Barns help."),
        (r"We count.\n\nThe count is $\nu \neq 0$.", "We count.\n\nThe count is $\\nu \\neq 0$."),
        (r"We count the\nowls.\r\nThen bats.", "We count the owls. Then bats."),
        (
            'It is <inline-formula><tex-math notation="LaTeX">$3\\times $ </tex-math></inline-formula> as fast.',
            r"It is $3\times$ as fast.",
        ),
        ('It is <formula formulatype="inline"><tex Notation="TeX">n^2</tex></formula>.', "It is $n^2$."),
        ("<jats:p>It is <jats:tex-math>\\begin{document}$$n$$\\end{document}</jats:tex-math>.</jats:p>", "It is $n$."),
        ('Of <named-content content-type="genus">Tyto</named-content><inline-graphic href="a.gif"/>.', "Of Tyto."),
        ("&lt;p&gt;Of &lt;i&gt;Tyto&lt;/i&gt;.&lt;/p&gt;", "Of Tyto."),
    ],
)
def test_an_abstract_is_mended(tmp_path, typed, mended):
    assert record_from(tmp_path, abstract=typed).abstract.plain == mended


@pytest.mark.parametrize(
    "typed",
    [
        "It runs in Node.js on ASP.NET and Fast.AI hosts in the U.S.A today.",
        "A torch.Tensor is a Tensor, as a pandas.DataFrame or an nn.Module or a torch.nn.Linear layer is.",
        "It uses mylib.Parser and AdaBoost.MH from cs.CL with J.Roe now.",
        "See https://example.org/owls.The.Net and $a.B c$ too.",
        'It ends at the "\\n" token, or a \\n character.',
    ],
)
def test_what_only_looks_damaged_stays(tmp_path, typed):
    assert record_from(tmp_path, abstract=typed).abstract.readable() == typed.replace("$a.B c$", "a.Bc")


@pytest.mark.parametrize(
    "venue",
    [
        "*Owl Letters*",
        "In _Owl Letters_.",
        "**Owl Letters**",
        "<i>Owl Letters</i>",
        "[Owl Letters](https://example.org)",
    ],
)
def test_a_venue_loses_its_markup(tmp_path, venue):
    assert record_from(tmp_path, venue=venue).venue == "Owl Letters"


@pytest.mark.parametrize(
    ("columns", "venue"),
    [
        ({"authors": "Ann Lee", "year": 2020, "source": "Owl Letters"}, "Owl Letters"),
        ({"authors": "Ann Lee", "year": 2020, "source": "Scopus"}, None),
        ({"authors": "Ann Lee", "year": 2020, "source": "export.bib"}, None),
        ({"source": "Bo told me"}, None),
    ],
)
def test_a_source_column_is_the_venue_only_in_a_bibliography(tmp_path, columns, venue):
    assert record_from(tmp_path, **columns).venue == venue


def test_a_bold_date_and_an_id_of_zero(tmp_path):
    text = "Publish Date,Title,PubMed ID,Paper DOI\n**2024-05-02**,**Owls**,0,0\n"
    file = read_file(tmp_path, "a.csv", text)
    [record] = file.records
    assert (record.date, record.title.html(), record.links, file.problems) == ("2024-05-02", "Owls", (), [])


def test_a_date_that_a_spreadsheet_left_as_a_count_of_days(tmp_path):
    record = record_from(tmp_path, date="43968")
    assert (record.year, record.date) == (2020, "2020-05-17")


@pytest.mark.parametrize(
    ("heading", "field"),
    [("Date of Issue", "year"), ("publishedOn", "year"), ("Conference Year", "year"), ("Conference/Workshop", "venue")],
)
def test_a_heading_in_other_words(tmp_path, heading, field):
    value = {"year": 2020, "venue": "ICML"}[field]
    assert getattr(record_from(tmp_path, **{heading: value}), field) == value


def test_ebscos_ris(tmp_path):
    notice = "Copyright of Owl Letters is the property of Owl Press."
    text = f"TY  - JOUR\nT1  - Owls\nPY  - 2020/11/03/\nAB  - We count.\nAB  - {notice}\nL3  - 10.5555/o1\nER  - \n"
    [record] = read_file(tmp_path, "a.ris", text).records
    assert (record.doi, record.date, record.abstract.plain) == ("10.5555/o1", "2020-11-03", "We count.")


@pytest.mark.parametrize("classes", ["cs.CL hep-th", ["cs.CL", "hep-th"]])
def test_arxivs_classes_are_keywords_and_not_categories(tmp_path, classes):
    record = record_from(tmp_path, categories=classes)
    assert (record.keywords, record.categories) == (("cs.CL", "hep-th"), ())
    assert record_from(tmp_path, options={"columns": {"categories": "categories"}}, categories=classes).categories


PAGE = "https://invented.github.io/owls"


@pytest.mark.parametrize(
    ("fields", "kinds"),
    [
        ({"abstract": f"Code and videos are on our project page: {PAGE}."}, ["code"]),
        ({"abstract": f"See {PAGE} for the code."}, ["code"]),
        ({"abstract": "The code is on our project page.", "project": PAGE}, ["code"]),
        ({"abstract": f"Videos are at {PAGE}."}, ["project"]),
        ({"abstract": f"We study code. Videos are at {PAGE}."}, ["project"]),
        ({"abstract": f"Samples of code generation and of latent codes are at {PAGE}."}, ["project"]),
        ({"abstract": f"Code is at {PAGE}.", "code": "https://github.com/invented/owls"}, ["code", "project"]),
    ],
)
def test_a_project_page_counts_as_code_when_the_abstract_says_so(tmp_path, fields, kinds):
    assert [link.kind for link in record_from(tmp_path, **fields).links] == kinds
