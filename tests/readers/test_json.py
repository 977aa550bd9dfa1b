"""JSON, JSON Lines and YAML, and the services that write them."""

import json

import pytest

from tests.readers.reading import papers, read_file, read_json, reasons, titles

OWLS, BATS = {"title": "Owls", "abstract": "They hoot."}, {"title": "Bats", "abstract": "They hang."}


@pytest.mark.parametrize(
    "value",
    [
        [OWLS, BATS],
        {"title": "Our list", "description": "Night life.", "papers": [OWLS, BATS]},
        {"total": 2, "errors": [{"code": 1}], "data": {"results": [OWLS, BATS]}},
        {"a1": OWLS, "b2": BATS},
        [[OWLS], [BATS], []],
        {"rows": [{"row_idx": 0, "row": OWLS}, {"row_idx": 1, "row": BATS}]},
        {"title": {"0": "Owls", "1": "Bats"}, "abstract": {"0": "They hoot.", "1": "They hang."}},
        {"title": ["Owls", "Bats"], "abstract": ["They hoot.", "They hang."]},
        {"columns": ["title", "abstract"], "data": [["Owls", "They hoot."], ["Bats", "They hang."]]},
        [OWLS | {"references": [{"title": "Cited"}], "reviews": [{"title": "Weak", "summary": "No."}]}, BATS],
    ],
)
def test_records_however_wrapped(tmp_path, value):
    file = read_json(tmp_path, value)
    assert (papers(file), file.skipped) == ([OWLS, BATS], [])
    assert [record.origin.line for record in file.records] == [1, 2]


@pytest.mark.parametrize("name", ["a.json", "a.jsonl", "a.txt", "a"])
@pytest.mark.parametrize("layout", ["{}\n{}\n", "[{},\n{}]", "[\n{},\n{},\n] // done", "```json\n{}\n\n{}\n```\n"])
def test_the_content_decides_between_json_and_json_lines(tmp_path, name, layout):
    assert papers(read_file(tmp_path, name, layout.format(json.dumps(OWLS), json.dumps(BATS)))) == [OWLS, BATS]


def test_wrappers_and_group_names_give_venue_year_and_status(tmp_path):
    value = {"conference": "ICML", "2020": {"orals": [OWLS]}, "2021": [BATS], "rejected": [{"title": "Moths"}]}
    file = read_json(tmp_path, value)
    assert [(r.venue, r.year, r.status) for r in file.records] == [("ICML", 2020, "Oral"), ("ICML", 2021, None)]
    assert [problem.severity for problem in file.skipped] == ["note"]


def test_every_line_is_accounted_for(tmp_path):
    lines = ['{"title": "Owls\u2028fly"}', "", '{"title": "Ba', '{"id": 4}', "5", '{"title": "$x^{2}$", "year": 2020}']
    file = read_file(tmp_path, "a.jsonl", "\n".join(lines))
    assert [record.origin.line for record in file.records] == [1, 6]
    assert reasons(file.skipped) == [
        (3, "warning", "this line is not valid JSON: it ends in the middle of a value, as if cut off"),
        (4, "warning", "no title or abstract"),
        (5, "warning", "no title or abstract"),
    ]


def test_every_item_is_accounted_for(tmp_path):
    file = read_json(tmp_path, {"papers": [{"id": 1, "authors": [{"name": "Ann Lee"}]}, OWLS, None, {"title": ""}]})
    assert (titles(file), [problem.line for problem in file.skipped]) == (["Owls"], [1, 3, 4])


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ('[{"title": "Owls"},\n{"title": "Ba', 2, "cut off"),
        ('[\n{"title": "Owls" "year": 1}]', 2, "column 18"),
        ("[]", None, "title"),
    ],
)
def test_a_broken_file_is_refused(tmp_path, text, line, words):
    file = read_file(tmp_path, "a.json", text)
    assert (file.error.file, file.error.line, words in file.error.message, file.records) == ("a.json", line, True, [])


def test_columns_reach_into_objects(tmp_path):
    value = [{"meta": {"label": "Owls"}, "gist": "They hoot."}]
    assert papers(read_json(tmp_path, value, columns={"title": "meta.label", "abstract": "gist"})) == [OWLS]


def test_csl_and_crossref(tmp_path):
    item = {
        "type": "proceedings-article",
        "title": ["Flight of <i>Tyto</i>"],
        "subtitle": ["A Survey"],
        "author": [{"given": "Ann", "family": "Lee"}],
        "container-title": ["Owl Symposium"],
        "issued": {"date-parts": [[2020, 5]]},
        "page": "1–9",
        "abstract": "<jats:title>Abstract</jats:title><jats:p>They <jats:italic>hoot</jats:italic>.</jats:p>",
        "DOI": "10.1234/A",
        "link": [{"URL": "https://example.org/mining.xml"}],
        "note": "private",
    }
    assert papers(read_json(tmp_path, {"status": "ok", "message": {"items": [item]}})) == [
        {
            "title": "Flight of Tyto: A Survey",
            "abstract": "They hoot.",
            "authors": ["Ann Lee"],
            "venue": "Owl Symposium",
            "year": 2020,
            "kind": "conference",
            "pages": "1-9",
            "doi": "10.1234/a",
            "links": {"https://doi.org/10.1234/a": "paper"},
        }
    ]


SERVICES = {
    "Semantic Scholar": {
        "data": [
            {"title": "Owls", "venue": "", "journal": {"name": "NIPS", "volume": "3"}, "year": 2020,
             "externalIds": {"DOI": "10.1234/a"}, "openAccessPdf": {"url": "", "status": None},
             "authors": [{"authorId": "1", "name": "Ann Lee"}]},
        ]
    },
    "DBLP": {
        "result": {"query": "owl", "status": {"text": "OK"}, "hits": {"hit": [
            {"@id": "1", "info": {"title": "Owls.", "authors": {"author": {"text": "Ann Lee 0002"}}, "venue": "NIPS",
                                  "year": "2020", "key": "conf/nips/Lee20", "ee": "https://doi.org/10.1234/a"}},
        ]}}
    },
    "OpenAlex": {
        "results": [
            {"title": "Owls", "display_name": "Owls", "doi": "https://doi.org/10.1234/a", "publication_year": 2020,
             "primary_location": {"source": {"display_name": "Neural Information Processing Systems"}},
             "authorships": [{"author": {"display_name": "Ann Lee"}}], "abstract_inverted_index": {"b": [1], "a": [0]}},
        ]
    },
    "Zotero": [
        {"key": "K", "data": {"itemType": "conferencePaper", "title": "Owls", "proceedingsTitle": "NIPS",
                              "date": "2020-12", "DOI": "10.1234/a",
                              "creators": [{"firstName": "Ann", "lastName": "Lee"}]}},
    ],
    "a conference site's data file": {
        "results": [{"name": "Owls", "authors": [{"fullname": "Ann Lee"}], "doi": "10.1234/a",
                     "virtualsite_url": "/v/1",
                     "sourceurl": "https://openreview.net/group?id=NeurIPS.cc/2020/Conference"}],
    },
    "OpenReview contents alone": [
        {"title": {"value": "Owls"}, "authors": {"value": ["Ann Lee"]}, "venue": {"value": "NeurIPS 2020"},
         "doi": {"value": "10.1234/a"}},
    ],
    "a conference site": [
        {"type": "Poster", "name": "Owls", "speakers/authors": "Ann Lee", "doi": "10.1234/a",
         "virtualsite_url": "https://neurips.cc//virtual/2020/poster/1"},
    ],
}  # fmt: skip


@pytest.mark.parametrize("service", SERVICES)
def test_services(tmp_path, service):
    file = read_json(tmp_path, SERVICES[service])
    [record] = file.records
    assert (record.title.plain, record.venue, record.year) == ("Owls", "NeurIPS", 2020)
    assert [name.text for name in record.authors] == ["Ann Lee"]
    assert (record.doi, file.skipped, file.problems) == ("10.1234/a", [], [])
    assert record.abstract.plain == ("a b" if service == "OpenAlex" else "")


def note(name, version=2, more=None, **content):
    content = {"title": name} | content
    wrapped = {
        key: value if version == 1 or isinstance(value, dict) else {"value": value} for key, value in content.items()
    }
    return {"id": f"id{name}", "forum": f"id{name}", "content": wrapped} | (more or {})


def test_an_openreview_note(tmp_path):
    submission = note(
        "Owls", venue="ICLR 2024 oral", pdf="/pdf/ab.pdf", authors=["Ann Lee"], authorids=["a@example.org"]
    )
    assert papers(read_json(tmp_path, {"notes": [submission], "count": 1})) == [
        {
            "title": "Owls",
            "authors": ["Ann Lee"],
            "venue": "ICLR",
            "year": 2024,
            "status": "Oral",
            "kind": "conference",
            "openreview": "idOwls",
            "links": {"https://openreview.net/forum?id=idOwls": "paper", "https://openreview.net/pdf/ab.pdf": "pdf"},
        }
    ]


def test_openreview_decisions_reviews_and_private_fields(tmp_path):
    first_api = {"invitation": "ICLR.cc/2020/Conference/-/Blind_Submission"}
    notes = [
        note("A", 1, first_api, authors={"value": ["Ann Lee"], "readers": ["Chairs"]}),
        note("B", 1, first_api),
        note("C", 1, {"details": {"directReplies": [{"content": {"decision": "Reject"}}]}}),
        note("D", venue="Submitted to ICLR 2024", venueid="ICLR.cc/2024/Conference/Rejected_Submission"),
        note("E", 1, venue="ICLR 2022 Submitted", venueid="ICLR.cc/2022/Conference"),
        note("F", 1, {"invitation": "ICLR.cc/2020/Conference/-/Withdrawn_Submission"}),
        note("G", venueid="ICLR.cc/2026/Conference/Submission"),
        note("Review of A", 1, {"forum": "idA", "replyto": "idA"}, review="Weak.", summary="Dull."),
        note("Paper Decision", 1, {"forum": "idA"}, decision="Accept (Spotlight)"),
        note("Paper Decision", 1, {"forum": "idB"}, decision="Reject"),
        note("H", 1, {"ddate": 1}),
    ]
    file = read_json(tmp_path, notes)
    assert [(r.title.plain, r.authors, r.venue, r.year, r.status) for r in file.records] == [
        ("A", (), "ICLR", 2020, "Spotlight"),
    ]
    assert [(problem.line, problem.severity) for problem in file.skipped] == [
        (n, "note") for n in (2, 3, 4, 5, 6, 7, 8, 9, 10, 11)
    ]


def test_yaml_values_stay_text_and_records_know_their_lines(tmp_path):
    text = """\
usual: &usual {venue: ICML, year: 2020}
papers:
  - title: No
    arxiv: 2401.10000
    abstract: null
    <<: *usual
  - {title: 2048, date: 2021-02-03, authors: [Ann Lee]}
"""
    file = read_file(tmp_path, "a.yml", text)
    assert [(r.title.plain, r.abstract.plain, r.venue, r.year, r.arxiv, r.origin.line) for r in file.records] == [
        ("No", "", "ICML", 2020, "2401.10000", 3),
        ("2048", "", None, 2021, None, 7),
    ]


@pytest.mark.parametrize(
    ("text", "words"), [("- title: A\n- title: Owls: A Survey\n", "quotes"), ("- title: A\n\tyear: 1\n", "tabs")]
)
def test_broken_yaml_names_the_line_and_the_fix(tmp_path, text, words):
    error = read_file(tmp_path, "a.yml", text).error
    assert (error.line, words in error.message) == (2, True)


def test_a_missing_dash_in_yaml_is_reported(tmp_path):
    file = read_file(tmp_path, "a.yml", "- title: Owls\n  title: Bats\n")
    assert [(problem.line, "two titles" in problem.message) for problem in file.problems] == [(1, True)]
