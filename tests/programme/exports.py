"""Invented exports of conference systems. Whatever must stay private says "hush"."""


def talk(number, title, start, **more):
    answers = [{"question": 1, "answer": "hush"}]
    person = {"public_name": "Mira Example", "name": "Hush Legal", "email": "hush@example.org"}
    return {
        "id": number,
        "guid": f"00000000-0000-5000-8000-00000000000{number}",
        "date": f"2027-05-13T{start}:00+02:00",
        "start": start,
        "duration": "00:30",
        "room": "Hall",
        "url": f"https://example.org/talk/{number}/",
        "title": title,
        "track": "Ethics, Law & Birds",
        "type": "Talk",
        "abstract": f"An invented talk, number {number}.",
        "description": None,
        "persons": [person | {"biography": "hush", "answers": answers}],
        "attachments": [{"url": f"/media/{number}.pdf"}],
        "answers": answers,
    } | more


def pretalx(*talks, version="1.0"):
    conference = {
        "title": "Owl Days",
        "start": "2027-05-13",
        "time_zone_name": "Europe/Vienna",
        "rooms": [{"name": "Attic"}, {"name": "Hall"}],
        "days": [{"date": "2027-05-13", "rooms": {"Hall": list(talks)}}],
    }
    return {"schedule": {"version": version, "base_url": "https://example.org/owls/", "conference": conference}}


def _times(start, end):
    """In UTC, as an export may have them wherever the event is."""
    start, end = (time and {"date": "2027-05-13", "time": f"{time}:00", "tz": "UTC"} for time in (start, end))
    return {"startDate": start, "endDate": end}


def _contribution(number, title, start, end, session):
    mira = {"first_name": "Mira", "last_name": "Example", "email": "hush@example.org", "phone": "hush"}
    people = {"speakers": [mira], "primaryauthors": [mira], "coauthors": [{"fullName": "Sample, Tomas"}]}
    facts = {"_type": "Contribution", "id": str(number), "title": title, "room": "Hall", "session": session}
    return facts | people | _times(start, end) | {"description": f"Invented: {title}.", "note": {"html": "hush"}}


def indico(has_blocks, **more):
    timed = [
        _contribution(1, "Counting Owls", "07:00", "07:20", "Listening"),
        _contribution(2, "Bats at Dawn", "07:20", "07:40", "Listening"),
    ]
    waiting = _contribution(3, "Voles in Waiting", None, None, None)
    event = {"_type": "Conference", "id": "7", "title": "Owl Days", "timezone": "Europe/Vienna", **more}
    event |= _times("07:00", "16:00") | {"contributions": [*timed, waiting]}
    if has_blocks:
        block = {"id": 1, "title": "Listening", "room": "Hall", "session": {"title": "Listening"}}
        block |= {"conveners": [{"fullName": "Placeholder, Ife", "email": "hush@example.org"}], "contributions": timed}
        event |= {"contributions": [waiting], "sessions": [block | _times("07:00", "07:40")]}
    return {"_type": "HTTPAPIResult", "count": 1, "results": [event]}
