"""The people behind the papers: a page for each member of a lab, their index, and the list of all authors."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

from generator.model.addresses import person_path
from generator.model.collection import Person
from generator.model.paper import Paper
from generator.pages.outputs import Output, ready, single_page
from generator.pages.page_kind import Figure, HeaderLink, PageKind, PageSection
from generator.pages.parts.listings import ListHeading, Listing
from generator.pages.parts.pictures import read_pictures
from generator.pages.parts.rows import BIBLIOGRAPHY_UP_TO
from generator.search.names import author_count
from generator.text import RichText

INDEX, AUTHORS = "people/index.html", "authors.html"
ON_HOME_PAGE = 12


class PeopleKind(PageKind):
    folder = "people"

    def exists(self) -> bool:
        return bool(self.catalog.team.people)

    def header_link(self) -> HeaderLink:
        return HeaderLink(self.text("nav.people"), INDEX)

    def listings(self) -> Iterator[Listing]:
        for person in self.catalog.team.people:
            spellings = [name for name, owner in self.catalog.team.by_spelling.items() if owner is person]
            filters: dict[str, object] = {"author": spellings[0] if spellings else person.name}
            listing = Listing(person.path, person.name, self.papers[person.path], filters, INDEX)
            listing.values = {"person": self._profile(person)}
            listing.heading_of = lambda paper: ListHeading.of_year(paper, self.text)
            listing.style, listing.page_size = "full", BIBLIOGRAPHY_UP_TO
            if len(spellings) != 1:  # A search is for one spelling, so it would find only some of these papers.
                listing.values["search_path"] = None
            yield listing

    def outputs(self) -> Iterator[Output]:
        yield single_page(INDEX, self.text("nav.people"), "people.html", groups=self._groups())
        photos = {_portrait_path(each): each.photo for each in self.catalog.team.people if isinstance(each.photo, Path)}
        portraits, problems = read_pictures(photos, self.context.project, self.context.workers, as_portraits=True)
        self.context.problems.extend(problems)
        for path, portrait in portraits.items():
            yield ready(path, portrait.thumbnail)

    def remembered(self) -> list[str]:
        return [INDEX]

    def may_redirect(self, address: str) -> bool:
        """A member's former name may. Someone who was taken out of people.yml leaves no trace."""
        aliases = (alias for person in self.catalog.team.people for alias in person.aliases)
        return address == INDEX or address in map(person_path, aliases)

    def script_settings(self) -> dict[str, object]:
        return {"members": self.rows.members}

    def figure(self) -> Figure:
        return Figure("members", len(self.current), INDEX)

    def home_sections(self) -> Iterator[PageSection]:
        if self.current:
            yield PageSection("people.html", {"people": list(map(self._card, self.current[:ON_HOME_PAGE]))}, "side")

    @cached_property
    def current(self) -> list[Person]:
        return [person for person in self.catalog.team.people if not person.is_alumnus]

    @cached_property
    def papers(self) -> dict[str, list[Paper]]:
        """By the address of each member's page."""
        papers = defaultdict(list)
        for paper in self.groups.papers:
            for path in {self.rows.members.get(name.text) for name in paper.authors}:
                if path:
                    papers[path].append(paper)
        return papers

    def _groups(self) -> list[dict[str, Any]]:
        """Those in no group come first, and alumni last. Otherwise the order is the file's."""
        groups: dict[str, list[Person]] = {"": []}
        for person in sorted(self.catalog.team.people, key=lambda person: person.is_alumnus):
            groups.setdefault(self.text("people.alumni") if person.is_alumnus else person.group, []).append(person)
        return [{"name": name, "people": list(map(self._card, people))} for name, people in groups.items() if people]

    def _card(self, person: Person) -> dict[str, Any]:
        count, words = len(self.papers[person.path]), person.name.split()
        card = {"name": person.name, "path": person.path, "role": person.role}
        card["count"] = self.text("counts.papers", count=count) if count else ""
        card["initials"] = words[0][0] + (words[-1][0] if len(words) > 1 else "")
        if isinstance(person.photo, Path):
            card["photo_path"] = _portrait_path(person)
        elif person.photo and self.options.remote_images:
            card["photo_url"] = person.photo
        return card

    def _profile(self, person: Person) -> dict[str, Any]:
        links = [
            (self.text("people.website"), person.url),
            (self.text("people.email"), person.email and f"mailto:{person.email}"),
            *person.links,
        ]
        return self._card(person) | {
            "standing": self.text("people.former") if person.is_alumnus else "",
            "about_html": RichText.parse(person.about).html(),
            "links": [{"label": label, "url": url} for label, url in links if url],
        }


def _portrait_path(person: Person) -> str:
    return person.path.removesuffix(".html") + ".webp"


class AuthorsKind(PageKind):
    """The browser fills this list from the search index."""

    def header_link(self) -> HeaderLink | None:
        """A lab has its People in this place."""
        is_wanted = any(paper.authors for paper in self.catalog.papers) and not self.catalog.team.people
        return HeaderLink(self.text("nav.authors"), AUTHORS) if is_wanted else None

    def outputs(self) -> Iterator[Output]:
        yield single_page(AUTHORS, self.text("nav.authors"), "authors.html")

    def figure(self) -> Figure:
        return Figure("authors", author_count(self.catalog.papers), AUTHORS)
