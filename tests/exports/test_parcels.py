"""A paper sent to a worker as plain data loses nothing that is published. The paper is invented."""

import marshal
from dataclasses import fields

from generator.model.paper import Link, Paper
from generator.pages.parcels import pack, unpack
from generator.text import RichText

LEFT_BEHIND = {"records", "digest", "added_topics", "removed_topics", "fixed_topics"}


def test_every_published_field_arrives():
    values = {field.name: f"the {field.name}" for field in fields(Paper) if field.name not in LEFT_BEHIND}
    values |= {
        "title": RichText.parse("*Owls*"),
        "abstract": RichText.parse("They hoot $n$ times."),
        "links": (Link("https://example.org/a", "paper"), Link("https://example.org/b", "code")),
    }
    paper = Paper(**values)
    assert unpack(marshal.loads(marshal.dumps(pack(paper)))) == paper
