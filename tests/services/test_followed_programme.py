"""A conference system's export, followed as both the papers and the programme."""

import json

import pytest

from generator.model.options import parse_options
from generator.model.problem import InputError
from generator.readers.programme import read_programme
from tests.programme.exports import indico, pretalx, talk
from tests.services.server import Answer


@pytest.fixture
def organiser(owner):
    url = f"{owner.server.url}/export/schedule.json"
    owner.server.routes["export"] = lambda asked: Answer(owner.export)
    owner.configure({"url": url, "name": "talks"}, programme={"url": url})
    return owner


def times(owner):
    return {event.title: f"{event.start:%H:%M}" for event in read_programme(owner.project).events}


def test_each_fetch_brings_the_programme_and_nothing_private(organiser):
    with pytest.raises(InputError, match="paperindex fetch"):
        times(organiser)
    call = talk(2, "Call", "10:00", persons=[], abstract="", room="https://example.zoom.us/j/1?pwd=hush")
    organiser.export = pretalx(talk(1, "Owls", "09:00"), call, talk(3, "Hush", "11:00", public=False))
    said = organiser.fetch()
    assert times(organiser) == {"Owls": "09:00", "Call": "10:00"}
    assert "hush" not in (said + (organiser.root / "fetched/url-talks.jsonl").read_text("utf-8")).lower()

    organiser.export = pretalx(talk(1, "Owls", "15:00"))
    organiser.fetch()
    for export in (pretalx(talk(1, "Owls", "29:00")), pretalx(talk(1, "Owls", "16:00"), version=None)):
        organiser.export = export
        organiser.fetch(fails=True)
    assert times(organiser) == {"Owls": "15:00"}


def test_indico_and_a_later_version_of_the_saved_programme(organiser):
    organiser.export = indico(True)
    organiser.fetch()
    assert times(organiser) == {"Listening": "09:00", "Counting Owls": "09:00", "Bats at Dawn": "09:20"}
    file = organiser.root / "fetched/url-talks.jsonl"
    header = json.loads(file.read_text("utf-8").partition("\n")[0])
    header["state"]["programme"]["version"] = 2
    file.write_text(json.dumps(header), "utf-8")
    with pytest.raises(InputError, match="newer paperindex"):
        times(organiser)


def test_the_address_must_be_a_sources():
    with pytest.raises(InputError, match="url of one of the sources"):
        parse_options({"programme": {"url": "http://127.0.0.1/schedule.json"}})
