"""A lab's members, and which names in bylines are theirs."""

from collections.abc import Iterator, Sequence

from generator.catalog.people.file import read_people
from generator.catalog.people.matching import Matches, match
from generator.model.paper import Paper
from generator.model.person import Person, Team
from generator.model.problem import Problem
from generator.model.project import Project

__all__ = ["load_team"]


def load_team(project: Project, papers: Sequence[Paper]) -> Team:
    if not (path := project.people_file):
        return Team()
    people = read_people(path, project)
    matches = match(people, {name for paper in papers for name in paper.authors})
    remarks = _remarks(people, matches, project.display(path), project.options.remote_images)
    return Team(people, matches.sure, list(remarks))


def _remarks(people: list[Person], matches: Matches, file: str, remote_images: bool) -> Iterator[Problem]:
    for spelling, person, rival in matches.doubts:
        advice = "list it under someone's 'aliases' or 'namesakes'"
        message = f"'{spelling}' is not highlighted, since it could be {person.name} or {rival}; {advice}"
        yield Problem(file, person.line, message, "note")
    authors = set(matches.sure.values())
    for person in people:
        if person not in authors:
            message = f"no paper names {person.name}; if one should, add its spelling to 'aliases'"
            yield Problem(file, person.line, message, "note")
        if isinstance(person.photo, str) and not remote_images:
            advice = "copy it into the project, or set 'remote_images: true'"
            yield Problem(file, person.line, f"the photo of {person.name} is on another site and is left out; {advice}")
