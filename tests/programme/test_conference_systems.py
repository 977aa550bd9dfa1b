"""The exports of pretalx, frab and Indico, as papers and as a programme. All talks and people are invented."""

import json

import pytest

from generator.model.problem import InputError
from tests.programme.events import events_in, span_of
from tests.programme.exports import indico, pretalx, talk
from tests.support import exported, paperindex, write_config


def built(root, export, **options):
    (root / "export.json").write_text(json.dumps(export, indent=1))
    write_config(root, {"sources": ["export.json"], "programme": "export.json", "topics": False} | options)
    said = paperindex("build", "--strict", cwd=root).stderr
    files = [file for file in (root / "site").rglob("*") if file.is_file()]
    assert "hush" not in said.lower() and not [file for file in files if b"hush" in file.read_bytes().lower()]
    return {paper["title"]: paper for paper in exported(root)}, events_in((root / "site/programme.ics").read_bytes())


def test_pretalx_gives_papers_and_a_programme_that_follows_its_ids(tmp_path):
    lunch = talk(3, "Lunch", "12:00", persons=[], abstract="", description="")
    drafts = [talk(4, "Hush One", "14:00", public=False), talk(5, "Hush Two", "15:00", state="withdrawn")]
    papers, events = built(
        tmp_path, pretalx(talk(1, "Counting Owls", "09:00"), talk(2, "Bats", "10:00"), lunch, *drafts)
    )
    assert (papers.keys(), events.keys()) == ({"Counting Owls", "Bats"}, {"Counting Owls", "Bats", "Lunch"})
    owls = papers["Counting Owls"]
    assert (owls["authors"], owls["categories"], owls["year"]) == (["Mira Example"], ["Ethics, Law & Birds"], 2027)
    assert [link["url"] for link in owls["links"]] == ["https://example.org/talk/1/", "https://example.org/media/1.pdf"]
    assert span_of(events["Counting Owls"]) == ("20270513T070000Z", "20270513T073000Z")
    assert events["Counting Owls"]["LOCATION"] == "Hall"

    _, after = built(tmp_path, pretalx(talk(1, "A Census by Ear", "16:00", room="Attic"), lunch))
    assert (after["A Census by Ear"]["UID"], after["A Census by Ear"]["SEQUENCE"]) == (
        events["Counting Owls"]["UID"],
        1,
    )
    assert after["Cancelled"]["UID"] == events["Bats"]["UID"]


def test_a_talk_follows_a_correction_of_its_title(tmp_path):
    corrections = {"version": 1, "papers": [{"match": "Cuonting", "set": {"title": "Counting Owls"}}]}
    (tmp_path / "corrections.yml").write_text(json.dumps(corrections))
    assert built(tmp_path, pretalx(talk(1, "Cuonting", "09:00")))[1].keys() == {"Counting Owls"}


@pytest.mark.parametrize("has_blocks", [True, False])
def test_indico(tmp_path, has_blocks):
    papers, events = built(tmp_path, indico(has_blocks))
    assert papers.keys() == {"Counting Owls", "Bats at Dawn", "Voles in Waiting"}
    assert papers["Counting Owls"]["authors"] == ["Mira Example", "Tomas Sample"]
    assert papers["Counting Owls"]["sessions"] == ["Listening"]
    assert events.keys() == {"Listening", "Counting Owls", "Bats at Dawn"}
    assert span_of(events["Listening"]) == ("20270513T070000Z", "20270513T074000Z")
    assert "Europe/Vienna" in (tmp_path / "site/programme.html").read_text("utf-8")


def test_the_zone_the_rooms_and_a_long_event(read):
    export = pretalx(talk(1, "Camp", "09:00", duration="1:02:00"))
    timetable = read(json.dumps(export), time_zone=None, rooms=["Roof"])
    assert (timetable.zone, timetable.stated_rooms) == ("Europe/Vienna", ("Roof", "Attic", "Hall"))
    assert timetable.events[0].end.isoformat() == "2027-05-14T11:00:00+02:00"
    export["schedule"]["conference"]["time_zone_name"] = "UTC"
    assert read(json.dumps(export), time_zone=None).events[0].start.hour == 9


@pytest.mark.parametrize(
    ("export", "cause"),
    [
        (pretalx(talk(1, "Owls", "09:00"), version=None), "draft"),
        (pretalx(talk(1, "Owls", "09:00"), version="wip"), "draft"),
        (indico(True, hasAnyProtection=True), "restricts access"),
    ],
)
def test_what_may_not_be_public_stops_the_build(read, tmp_path, export, cause):
    with pytest.raises(InputError, match=cause):
        read(json.dumps(export))
    (tmp_path / "export.json").write_text(json.dumps(export))
    assert cause in paperindex("export", "export.json", cwd=tmp_path, succeeds=False).stderr


def test_a_bad_time_is_refused_with_its_line(read):
    with pytest.raises(InputError, match=r"programme:\d\d: 'Owls': there is no such time"):
        read(json.dumps(pretalx(talk(1, "Owls", "29:00")), indent=1))


def test_init_adopts_an_export(tmp_path):
    (tmp_path / "schedule.json").write_text(json.dumps(pretalx(talk(1, "Counting Owls", "09:00"))))
    assert "its talks and its programme" in paperindex("init", ".", cwd=tmp_path).stderr
    paperindex("build", "--strict", cwd=tmp_path)
    assert events_in((tmp_path / "site/programme.ics").read_bytes()).keys() == {"Counting Owls"}


def test_a_talk_that_waits_for_review_is_not_in_the_programme(tmp_path):
    (tmp_path / "kept.csv").write_text("title\nCounting Owls\n")
    export = pretalx(talk(1, "Counting Owls", "09:00"), talk(2, "Hush of the Moths", "10:00"))
    papers, events = built(tmp_path, export, sources=["kept.csv", {"path": "export.json", "review": True}])
    assert papers.keys() == events.keys() == {"Counting Owls"}
