import json

import pytest
import yaml

from generator.model.options import parse_options
from generator.model.problem import InputError
from tests.fields.project import Taken


def read(folder, value, **declaration):
    files = {"a.json": json.dumps([{"title": "Owls", "Our Column": value}])}
    return Taken(folder, files, fields={"ours": {"from": "our column", **declaration}})


@pytest.mark.parametrize(
    ("declaration", "written", "value"),
    [
        ({"type": "text"}, "<b>Hall</b> 2, ann@example.org", "<b>Hall</b> 2,"),
        ({"type": "choice"}, "Main; Late", "Main; Late"),
        ({"type": "choice", "several": True}, "Main; Late", ("Main", "Late")),
        ({"type": "number"}, "7,5", 7.5),
        ({"type": "number"}, "1,234.0", 1234),
        ({"type": "number"}, 0, 0),
        ({"type": "date"}, "3 June 2024", "2024-06-03"),
        ({"type": "date"}, 2024, "2024"),
        ({"type": "flag"}, "✓", True),
        ({"type": "flag"}, False, False),
        ({"type": "link"}, "example.org/a", "https://example.org/a"),
        ({"type": "link", "url": "https://example.org/{}/{}.pdf"}, "a/b?", "https://example.org/a%2Fb%3F/a%2Fb%3F.pdf"),
        ({"type": "link", "url": "https://example.org/{}"}, "https://example.com/", "https://example.com/"),
    ],
)
def test_a_value_is_read_by_its_type(tmp_path, declaration, written, value):
    taken = read(tmp_path, written, **declaration)
    assert (taken.papers["Owls"].fields, taken.said()) == ({"ours": value}, [])


@pytest.mark.parametrize(
    ("kind", "written", "cause"),
    [
        ("number", "high", "the ours 'high' is not a number"),
        ("number", "1,234", "could have a decimal comma"),
        ("number", "1e999", "is not a number"),
        ("date", "01/02/2024", "could have its day or its month first"),
        ("flag", "maybe", "is neither yes nor no"),
        ("choice", ["a", "b"], "several: true"),
        ("link", "javascript:alert(1)", "is not an http(s) address"),
    ],
)
def test_a_value_of_another_type_is_reported_and_the_paper_kept(tmp_path, kind, written, cause):
    taken = read(tmp_path, written, type=kind)
    assert taken.papers["Owls"].fields == {}
    assert taken.said()[0].startswith("a.json:1: ") and cause in taken.said()[0]


def test_undeclared_columns_stay_private_and_the_advice_reads_one(tmp_path):
    files = {"a.csv": "title,Mean Score,Reviewer\nOwls,8,Cy\n"}
    taken = Taken(tmp_path, files)
    assert taken.papers["Owls"].fields == {}
    (note,) = (note for note in taken.said("note") if "stay private" in note)
    assert "Mean Score, Reviewer" in note and note.endswith('fields: {mean_score: {from: "Mean Score", type: text}}')
    advised = Taken(tmp_path, files, fields={"mean_score": {"from": "Mean Score", "type": "text"}})
    assert advised.papers["Owls"].fields == {"mean_score": "8"}
    assert any("stay private: Reviewer." in note for note in advised.said("note"))


def test_a_column_of_the_fields_own_name_is_not_read_in_place_of_the_named_one(tmp_path):
    taken = Taken(tmp_path, {"a.csv": "title,score,public\nOwls,2,\nBats,3,9\n"}, fields={"score": {"from": "public"}})
    assert taken.each("fields") == {"Owls": {}, "Bats": {"score": "9"}}


def test_a_misspelt_heading_is_reported(tmp_path):
    taken = Taken(tmp_path, {"a.csv": "title,rating\nOwls,8\n"}, fields={"score": {"from": "ratnig"}})
    assert taken.said() == [
        "mkdocs.yml: no source has a value under 'ratnig' for the field 'score'; did you mean 'rating'?"
    ]


def test_corrections_set_and_clear_own_fields(tmp_path):
    files = {
        "a.csv": "title,score,track\nOwls,8,Main\nBats,7,Main\n",
        "corrections.yml": "papers:\n- match: Owls\n  set: {score: '9,5', track: ~, date: 2021-03-04, selected: yes}\n",
    }
    taken = Taken(tmp_path, files, fields={"score": "number", "track": "choice"})
    assert taken.each("fields") == {"Owls": {"score": 9.5}, "Bats": {"score": 7, "track": "Main"}}
    assert (taken.papers["Owls"].year, taken.papers["Owls"].selected) == (2021, True)
    files["corrections.yml"] = "papers:\n- match: Owls\n  set: {score: high}\n"
    with pytest.raises(InputError, match=r"corrections.yml:3: the score 'high' is not a number"):
        Taken(tmp_path, files, fields={"score": "number"})


@pytest.mark.parametrize(
    ("declaration", "line", "cause"),
    [
        ("venue: text", 6, "field 'venue': paperindex uses this name itself"),
        ("my field: text", 6, "must be one word"),
        ("b:\n          type: numeric", 7, "must be text, choice, number, date, flag or link, not 'numeric'"),
        ("b:\n          form: x", 7, "unknown field option 'form'; did you mean 'from'?"),
        ("b: {url: 'https://example.org/{}'}", 6, "'url' needs 'type: link'"),
        ("b: {type: link, url: 'https://{}/x'}", 6, "with {} after its host"),
    ],
)
def test_a_bad_declaration_is_refused_with_its_line(tmp_path, declaration, line, cause):
    text = f"plugins:\n  - paperindex:\n      fields:\n        a:\n          type: text\n        {declaration}\n"
    (tmp_path / "mkdocs.yml").write_text(text)
    with pytest.raises(InputError) as refusal:
        parse_options(yaml.safe_load(text)["plugins"][0]["paperindex"], tmp_path / "mkdocs.yml")
    assert refusal.value.problem.line == line and cause in refusal.value.problem.message
