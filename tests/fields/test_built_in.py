import json
import marshal

import pytest

from generator.model.link import Link
from generator.model.paper import Paper, pack, unpack
from tests.fields.project import Taken

FULL = """@inproceedings{lee24owls, title = {Owls}, author = {Lee, Ann}, editor = {Roe, Cy}, year = 2024, month = may,
  booktitle = {Proceedings of the Owl Society}, award = {Best Paper}, selected = {true}, session = {Night 1},
  preview = {https://example.org/owl.png}, pdf = {https://example.org/owls.pdf}, talk = {https://example.org/talk},
  slides = {https://example.org/slides.pdf}, poster = {https://example.org/poster.pdf}, supp = {https://example.org/s.pdf}}
"""


def test_what_the_curator_added_is_read(tmp_path):
    paper = Taken(tmp_path, {"a.bib": FULL}).papers["Owls"]
    assert (paper.date, paper.award, paper.selected, paper.sessions) == ("2024-05", "Best Paper", True, ("Night 1",))
    assert (paper.image, paper.editors[0].text) == ("https://example.org/owl.png", "Cy Roe")
    assert {link.label: link.kind for link in paper.links} == {
        "": "pdf", "Slides": "other", "Poster": "other", "Supplement": "other", "Talk": "video",
    }  # fmt: skip


def test_a_paper_survives_packing_but_for_its_records(tmp_path):
    paper = Taken(tmp_path, {"a.bib": FULL}, citation_keys="source").papers["Owls"]
    paper.id, paper.topics, paper.evidence = "owls-aaaaaa", ("Birds",), {"Birds": ("owl",)}
    again = Paper(**unpack(marshal.loads(marshal.dumps(pack(paper)))))
    assert again.records == ()
    again.records, again.digest = paper.records, paper.digest
    assert again == paper


@pytest.mark.parametrize(
    ("written", "date"),
    [
        ("2024-05-17T22:59:01+00:00", "2024-05-17"),
        ("2024/5", "2024-05"),
        ("20240517", "2024-05-17"),
        ("17 May 2024", "2024-05-17"),
        ("May 7, 2024", "2024-05-07"),
        ("2024 Sep 3", "2024-09-03"),
        ("Fri, 17 May 2024 00:00:00 -0400", "2024-05-17"),
        ("13-17 May 2024", "2024-05"),
        ("17/05/2024", "2024-05-17"),
        ("5/17/2024", "2024-05-17"),
        ("01.02.2024", "2024-02-01"),
        ("2024年5月17日", "2024-05-17"),
        ({"date-parts": [[2024, 5]]}, "2024-05"),
        (1715904000000, "2024-05-17"),
        ("01/02/2024", None),
        ("2024-13-45", None),
        ("2024", None),
    ],
)
def test_a_date_is_as_exact_as_its_source_and_never_guessed(tmp_path, written, date):
    paper = Taken(tmp_path, {"a.json": json.dumps([{"title": "Owls", "date": written}])}).papers["Owls"]
    assert (paper.year, paper.date) == (2024, date)


def test_a_paper_column_is_a_link_or_a_title_by_what_it_holds(tmp_path):
    links = Taken(tmp_path, {"a.csv": "title,paper\nOwls,https://example.org/o\nBats,yes\n"})
    assert links.each("links") == {"Owls": (Link("https://example.org/o", "paper"),), "Bats": ()}
    titles = Taken(tmp_path, {"a.csv": "paper,authors\nOwls,Ann Lee\n"})
    assert titles.each("links") == {"Owls": ()}


def test_columns_that_only_look_like_ours_raise_no_warning(tmp_path):
    taken = Taken(tmp_path, {"a.csv": "title,talk,selected,image,award\nOwls,10:30,maybe,see page 3: top,no\n"})
    paper = taken.papers["Owls"]
    assert (paper.links, paper.selected, paper.image, paper.award, taken.said()) == ((), False, None, None, [])


def test_a_note_is_private_until_it_is_named(tmp_path):
    files = {"a.csv": "title,note\nOwls,A *classic*\n"}
    assert not Taken(tmp_path, files).papers["Owls"].note
    named = Taken(tmp_path, files, sources=[{"path": "a.csv", "columns": {"note": "note"}}])
    assert named.papers["Owls"].note.html() == "A <em>classic</em>"


@pytest.mark.parametrize("change", ["venue: Bat Days", "year: 2020"])
def test_a_replaced_venue_or_year_takes_what_spelt_it_out_with_it(tmp_path, change):
    name, value = change.split(": ")
    by_option = Taken(tmp_path, {"a.bib": FULL}, sources=[{"path": "a.bib", name: 2020 if name == "year" else value}])
    corrected = Taken(tmp_path, {"a.bib": FULL, "corrections.yml": f"papers: [{{match: Owls, set: {{{change}}}}}]"})
    for paper in (by_option.papers["Owls"], corrected.papers["Owls"]):
        assert (bool(paper.booktitle), bool(paper.date)) == (name != "venue", name != "year")


def test_merging_keeps_what_each_record_added(tmp_path):
    files = {
        "a.csv": "title,authors,category,award\nCounting Barn Owls by Ear,Ann Lee,Sound,Best Paper\n",
        "b.csv": "title,authors,category,selected,score\nCounting Barn Owls by Ear,Ann Lee,Birds,yes,0\n",
    }
    (paper,) = Taken(tmp_path, files, sources=list(files), fields={"score": "number"}).papers.values()
    assert (set(paper.categories), paper.award, paper.selected) == ({"Sound", "Birds"}, "Best Paper", True)
    assert paper.fields == {"score": 0}


def test_source_keys_are_used_on_request_and_never_twice(tmp_path):
    files = {"a.bib": "@misc{owl, title={Owls}}\n", "b.bib": "@misc{OWL, title={Bats}}\n@misc{moth, title={Moths}}\n"}
    assert set(Taken(tmp_path, files, sources=list(files)).each("citation_key").values()) == {None}
    taken = Taken(tmp_path, files, sources=list(files), citation_keys="source")
    assert taken.each("citation_key") == {"Owls": "owl", "Bats": None, "Moths": "moth"}
    assert taken.said() == ["b.bib:1: another paper (a.bib:1) has the key 'OWL', so this one's id is used"]
