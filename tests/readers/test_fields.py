"""Status, keywords, links, ids and privacy: what the normaliser does for every format."""

import pytest

from tests.readers.reading import papers, plain, read_file, read_json, reasons, record_from, titles


@pytest.mark.parametrize(
    ("fields", "status"),
    [
        ({"decision": "Accept (Poster)"}, "Poster"),
        ({"status": "spotlight"}, "Spotlight"),
        ({"status": "Poster Workshop"}, "Poster Workshop"),
        ({"type": "Oral"}, "Oral"),
        ({"type": "Short survey"}, None),
        ({"decision": "Accept"}, None),
        ({"status": "to read, looks dull"}, None),
        ({"status": "Keynote", "title_derived": False}, "Keynote"),
    ],
)
def test_status(tmp_path, fields, status):
    assert record_from(tmp_path, **fields).status == status


def test_rejected_and_withdrawn_papers_are_left_out_and_counted(tmp_path):
    records = [
        {"title": "Rejection Sampling", "status": "Poster"},
        {"title": "B", "decision": "Desk Reject"},
        {"title": "C", "status": "Withdraw"},
        {"title": "D", "venue": "ICLR 2024 Conference Withdrawn Submission"},
    ]
    file = read_json(tmp_path, records)
    assert titles(file) == ["Rejection Sampling"]
    assert [(line, severity, text.split()[0]) for line, severity, text in reasons(file.skipped)] == [
        (2, "note", "rejected"),
        (3, "note", "withdrawn"),
        (4, "note", "withdrawn"),
    ]
    everything = read_json(tmp_path, records, include_rejected=True)
    assert [record.status for record in everything.records] == ["Poster", "Rejected", "Withdrawn", "Withdrawn"]


@pytest.mark.parametrize(("yes", "no"), [("1", "0"), ("yes", "")])
def test_a_yes_under_withdraw_leaves_a_paper_out(tmp_path, yes, no):
    assert titles(read_file(tmp_path, "a.csv", f"title,Withdraw\nA,{yes}\nB,{no}\n")) == ["B"]


def test_in_a_list_scraped_from_openreview_it_counts_only_when_asked_for(tmp_path):
    forum = "https://openreview.net/forum?id="
    table = f"title,withdraw,url\nA,1,{forum}invented01\nB,0,{forum}invented02\n"
    assert titles(read_file(tmp_path, "a.csv", table)) == ["A", "B"]
    assert titles(read_file(tmp_path, "a.csv", table, columns={"withdrawn": "withdraw"})) == ["B"]


@pytest.mark.parametrize(
    ("typed", "keywords"),
    [
        ("owls, bats, Owls", ("owls", "bats")),
        ("owls, barn; bats", ("owls, barn", "bats")),
        ("owls|bats", ("owls", "bats")),
        ("owls\nbats", ("owls", "bats")),
        ("flight (owls, bats), C++", ("flight (owls, bats)", "C++")),
        ("['owls, barn', \"bats' ears\"]", ("owls, barn", "bats' ears")),
        (["*Owls/*physiology", "A*", "N/A"], ("Owls/physiology", "A*")),
        ([{"tag": "owls"}], ("owls",)),
    ],
)
def test_keywords(tmp_path, typed, keywords):
    assert record_from(tmp_path, keywords=typed).keywords == keywords


def test_bare_ids_become_links(tmp_path):
    record = record_from(tmp_path, doi="doi:10.1234/OWL.5", arxiv="2401.01234v2", forum="aB3dE5gH", pmid=77)
    assert (record.doi, record.arxiv, record.openreview) == ("10.1234/owl.5", "2401.01234", "aB3dE5gH")
    assert [link.url for link in record.links] == [
        "https://doi.org/10.1234/owl.5",
        "https://arxiv.org/abs/2401.01234",
        "https://openreview.net/forum?id=aB3dE5gH",
        "https://pubmed.ncbi.nlm.nih.gov/77/",
    ]


def test_ids_come_from_the_papers_own_links_only(tmp_path):
    own = record_from(tmp_path, url="https://doi.org/10.1234/a", pdf="https://arxiv.org/pdf/2401.01234v1.pdf")
    assert (own.doi, own.arxiv) == ("10.1234/a", "2401.01234")
    cited = "https://arxiv.org/abs/2401.01234"
    other = record_from(
        tmp_path,
        abstract=f"We refute {cited} here.",
        links=[{"url": cited, "kind": "paper"}],
        dataset="https://doi.org/10.5281/zenodo.1",
    )
    assert (other.doi, other.arxiv, len(other.links)) == (None, None, 2)


@pytest.mark.parametrize(
    ("number", "arxiv"), [(2401.1234, "2401.12340"), (704.001, "0704.0010"), (1412.698, "1412.6980")]
)
def test_values_that_a_spreadsheet_took_for_numbers(tmp_path, number, arxiv):
    record = record_from(tmp_path, arxiv=number, volume="12.0")
    assert (record.arxiv, record.volume) == (arxiv, "12")


def test_arxivs_doi_is_an_arxiv_id(tmp_path):
    record = record_from(tmp_path, doi="10.48550/ARXIV.2401.01234")
    assert (record.doi, record.arxiv) == (None, "2401.01234")


@pytest.mark.parametrize(
    ("fields", "links"),
    [
        (
            {"code": "github.com/a/b; github.com/a/c"},
            {"https://github.com/a/b": "code", "https://github.com/a/c": "code"},
        ),
        ({"code": "[![github](/icon.svg) a/b](https://github.com/a/b)"}, {"https://github.com/a/b": "code"}),
        ({"pdf": "https://example.org/my paper.pdf"}, {"https://example.org/my%20paper.pdf": "pdf"}),
        ({"url": "10.1234/a"}, {"https://doi.org/10.1234/a": "paper"}),
        ({"links": {"video": "https://example.org/v"}}, {"https://example.org/v": "video"}),
        ({"links": [{"url": "https://example.org/d", "kind": "data"}]}, {"https://example.org/d": "data"}),
        ({"code": "yes", "pdf": "N/A", "poster": True}, {}),
    ],
)
def test_links(tmp_path, fields, links):
    file = read_json(tmp_path, [{"title": "Owls"} | fields])
    assert ({link.url: link.kind for link in file.records[0].links}, file.problems) == (links, [])


def test_a_relative_link_is_resolved_or_reported(tmp_path):
    records = [{"title": "Owls", "pdf": "owls.pdf", "slides": "/talks/owls.html"}]
    resolved = read_json(tmp_path, records, base_url="https://example.org/pdf")
    assert list(papers(resolved)[0]["links"]) == [
        "https://example.org/pdf/owls.pdf",
        "https://example.org/talks/owls.html",
    ]
    reported = read_json(tmp_path, records)
    assert reported.records[0].links == ()
    assert ["base_url" in problem.message for problem in reported.problems] == [True, True]


def test_only_web_links_are_made(tmp_path):
    file = read_json(
        tmp_path, [{"title": "Owls", "url": "javascript:owl()", "doi": "soon"}], base_url="https://example.org"
    )
    assert file.records[0].links == ()
    assert [problem.severity for problem in file.problems] == ["warning", "warning"]


@pytest.mark.parametrize(
    "secret",
    [
        "secret@example.org",
        "mailto:a.secret+x@mail.example.ac.uk",
        "{secret, other}@example.org",
        "secret&#64;example.org",
        "secret\u200b@example.org",
        "SECRET@EXAMPLE.ORG",
        "secret@163.com",
        r"C:\Users\Secret Name\Zotero\storage\AB12\Lee - Owls.pdf",
        "/Users/secret/Zotero/storage/AB12/owls.pdf",
        "/home/secret/papers",
        "file:///home/secret/owls.pdf",
        "~/secret/owls.pdf",
        r"\\secret\share\owls.pdf",
    ],
)
def test_addresses_and_paths_get_through_in_no_field(tmp_path, secret):
    names = (
        "venue keywords publisher volume pages status url pdf code doi arxiv forum key notes email file reviews year"
    )
    record = dict.fromkeys(names.split(), secret) | {
        "title": f"Owls by {secret} again",
        "abstract": f"Write to {secret} for data.",
        "authors": ["Ann Lee", secret],
        "title_derived": False,
    }
    file = read_json(tmp_path, [record], base_url="https://example.org")
    assert file.records[0].abstract.plain.endswith("removed] for data.")
    assert "secret" not in repr(file).lower()


@pytest.mark.parametrize(
    "text",
    [
        "We reach 40 mAP@0.5 and NDCG@10.further work beats pass@k.models of Fe@C60.",
        "See https://example.org/home/ann/owls.pdf and https://example.org/~ann/b.html or https://example.org/@ann.lee.",
        r"Maps $f:\mathcal{X}\to Y$ and $T:\mathbb{R}\to\mathbb{R}$ in input/home/output form.",
    ],
)
def test_text_that_is_only_like_an_address_stays(tmp_path, text):
    assert record_from(tmp_path, abstract=text).abstract.plain == text


def test_an_address_in_chinese_text(tmp_path):
    record = record_from(tmp_path, abstract="请联系ann@example.org获取数据。")
    assert record.abstract.plain == "请联系[e-mail removed]获取数据。"


def test_a_summary_stands_in_only_where_there_is_no_abstract_column(tmp_path):
    assert record_from(tmp_path, summary="They fly.").abstract.plain == "They fly."
    assert not record_from(tmp_path, summary="My own notes.", abstract="").abstract


def test_a_derived_title_is_dropped_so_that_it_is_derived_again(tmp_path):
    record = record_from(tmp_path, title_derived=True, abstract="They fly.", topics=["Birds"], id="x", related=["y"])
    assert plain(record) == {"abstract": "They fly."}


def test_the_digest_follows_the_published_fields_alone(tmp_path):
    first = record_from(tmp_path, year=2020)
    assert record_from(tmp_path, "b.json", year="2020", notes="private").digest == first.digest
    assert record_from(tmp_path, year=2021).digest != first.digest
