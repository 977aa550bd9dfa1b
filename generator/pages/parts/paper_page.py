"""A paper's own page."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Any

from generator.model.addresses import category_path, names_in, topic_path
from generator.model.collection import Catalog
from generator.model.fields import Field
from generator.model.identifiers import find_doi, id_address
from generator.model.name import Name
from generator.model.paper import Paper
from generator.pages.front_matter import as_markup, as_script_data
from generator.pages.outputs import MarkdownPage, Output, SiteIdentity, markdown_path
from generator.pages.page_kind import Button, PaperFact, PaperPart, PaperSection
from generator.pages.parts.citation_tags import citation_tags, linked_data
from generator.pages.parts.feeds import shortened
from generator.pages.parts.field_values import (
    LINK_TYPES,
    ShownValue,
    as_link,
    et_al,
    fold_of,
    from_paper_page,
    in_query,
    label_of,
    legend,
    link_buttons,
    shown_values,
)
from generator.pages.parts.rows import PLACED, Rows, edition, unlike_categories
from generator.runtime import digest

PAPER_TEMPLATE = "paperindex/paper.html"
DESCRIPTION_LENGTH = 155
CITATIONS_SHOWN = 10  # In each list. The rest are folded away.
_CITATION_LISTS = ("cited_papers", "citing_papers")
# These have places of their own. Every other field that the table puts on the page is shown by its type.
_PLACED = (*PLACED, *_CITATION_LISTS, "evidence", "shown_keywords", "related", "notice_doi", "notice_date")

SCHOLAR = "https://scholar.google.com/scholar?q="
PHRASE_WORDS, FEWEST_WORDS = 10, 5
_UNSPACED_LENGTH = 30  # Characters of a script that has no spaces.
_MATHS = re.compile(r"\$[^$]*\$")
# A run of words with no formula, address or punctuation, any of which another site may write differently.
_PLAIN_RUN = re.compile(r"(?<![^\s，。；：、(“\"])[^\W_][\w'’-]*+(?: [^\W_][\w'’-]*+)*(?![\w/]|[.:]\S)")


class PaperPages:
    def __init__(self, catalog: Catalog, rows: Rows, identity: SiteIdentity) -> None:
        self.rows, self.text, self.site_url = rows, identity.locale, identity.url
        self.papers = {paper.id: paper for paper in catalog.papers}
        shown = [field for field in catalog.fields if field.page]
        self.beyond_row = [field for field in shown if not field.row]
        self.by_type = [field for field in shown if field.name not in _PLACED]

    def output(self, paper: Paper, parts: list[PaperPart]) -> Output:
        listed = (paper.id, *paper.related, *paper.cited_papers, *paper.citing_papers)
        rows = [self.rows.keys[each] for each in listed]
        key = digest(rows, paper.key(self.beyond_row), paper.openalex_works, self.site_url, parts and repr(parts))
        return Output(markdown_path(paper.path), key, partial(self._page, paper, parts))

    def _page(self, paper: Paper, parts: list[PaperPart]) -> MarkdownPage:
        title, abstract = paper.title.readable(), paper.abstract.readable()
        venue, venue_path = edition(paper.venue, paper.year)
        summary = abstract or ", ".join(filter(None, [*(name.text for name in paper.authors), venue])) or title
        known = [field for field in self.by_type if field.is_known(paper)]
        front_matter = {
            "template": PAPER_TEMPLATE,
            "id": paper.id,
            "former_ids": " ".join(paper.former_ids),
            "title": as_markup(title),
            "title_derived": paper.title_derived,
            "description": as_markup(shortened(summary, DESCRIPTION_LENGTH)),
            "authors": [self._author(name) for name in paper.authors],
            "byline_fold": fold_of(paper, self.text),
            "et_al": et_al(paper, self.text),
            "legend": legend([paper.authors], self.text),
            "venue": venue,
            "venue_path": venue_path,
            "status": paper.status != paper.editorial_notice and paper.status,
            "notice": self._notice(paper),
            "award": paper.award,
            "categories": [
                {"name": " › ".join(names_in(each)), "path": category_path(each)} for each in paper.categories
            ],
            "tags": paper.topics,
            "topics": [
                {"name": name, "path": topic_path(name), "evidence": paper.evidence.get(name, ())}
                for name in unlike_categories(paper.topics, paper)
            ],
            "keywords": [{"name": name} for name in unlike_categories(paper.shown_keywords, paper)],
            "links": [*link_buttons(paper.links, self.text), *self._more_buttons(paper, known, parts)],
            "look_up": look_up(paper),
            "picture": self._picture(paper),
            "note_html": paper.note and paper.note.html(),
            "facts": self._facts(paper, known, parts),
            "fields": {field.name: field.as_json(paper) for field in known},
            "citation_lists": list(self._citation_lists(paper)),
            "related": self._mentions(paper.related),
            "citation": citation_tags(paper, title, abstract, self.site_url),
            "linked_data_html": as_script_data(linked_data(paper, title, self.site_url)),
        }
        _add_sections(front_matter, parts)
        return MarkdownPage.of("paper.md.j2", front_matter, {"title": paper.title, "abstract": paper.abstract})

    def _mentions(self, ids: tuple[str, ...]) -> list[dict[str, Any]]:
        return [self.rows.mention(self.papers[each]) for each in ids]

    def _citation_lists(self, paper: Paper) -> Iterator[dict[str, Any]]:
        for name in _CITATION_LISTS:
            mentions = self._mentions(getattr(paper, name))
            if mentions:
                first, rest = mentions[:CITATIONS_SHOWN], mentions[CITATIONS_SHOWN:]
                more = self.text("search.all_options", count=len(mentions))
                yield {"heading": self.text(f"paper.{name}"), "first": first, "rest": rest, "more": more}

    def _notice(self, paper: Paper) -> dict[str, str] | None:
        notice = self.rows.notice(paper)
        if notice and paper.notice_date:
            notice["date"] = self.text.date(paper.notice_date)
        doi = find_doi(paper.notice_doi or "")
        if notice and doi:
            notice["url"] = id_address("doi", doi)
        return notice

    def _author(self, name: Name) -> dict[str, object]:
        author: dict[str, object] = {"name": name.text, "marks": name.marks}
        if name.text in self.rows.members:
            author["path"] = self.rows.members[name.text]
        return author

    def _facts(self, paper: Paper, known: list[Field], parts: list[PaperPart]) -> list[dict[str, Any]]:
        added = [part for part in parts if isinstance(part, PaperFact)]
        replaced = {fact.replaces for fact in added}
        own = [self._fact(paper, field) for field in known if not (field.type in LINK_TYPES or field.name in replaced)]
        if paper.openalex_date:
            own.append(self._citation_count(paper, paper.openalex_date))
        return [{"label": fact.label, "shown": list(map(as_link, fact.shown))} for fact in (*own, *added)]

    def _citation_count(self, paper: Paper, day: str) -> PaperFact:
        text = self.text("paper.count_with_source", count=paper.openalex_count, date=self.text.date(day))
        address = f"https://openalex.org/W{paper.openalex_works[0]}"
        return PaperFact(self.text("paper.citations"), [ShownValue(text, address)])

    def _fact(self, paper: Paper, field: Field) -> PaperFact:
        values = shown_values(field, paper, self.text)
        if field.type == "flag":
            values[0] = values[0]._replace(text=self.text("paper.is_so"))
        return PaperFact(label_of(field, self.text), values)

    def _more_buttons(self, paper: Paper, known: list[Field], parts: list[PaperPart]) -> Iterator[dict[str, str]]:
        for field in known:
            if field.type in LINK_TYPES:
                for label, address in shown_values(field, paper, self.text):
                    yield {"url": from_paper_page(address), "kind": "other", "label": label}
        if paper.image and not self.rows.thumbnail(paper):
            yield {"url": paper.image, "kind": "other", "label": self.text("fields.image")}
        for part in parts:
            if isinstance(part, Button):
                yield {"url": from_paper_page(part.address), "kind": "other", "label": part.label}

    def _picture(self, paper: Paper) -> dict[str, str] | None:
        thumbnail = self.rows.thumbnail(paper)
        if not (paper.image and thumbnail):
            return None
        small = thumbnail.get("url") or thumbnail["path"]
        return {"url": from_paper_page(paper.image), "thumbnail": from_paper_page(small)}


def _add_sections(front_matter: dict[str, Any], parts: list[PaperPart]) -> None:
    for part in parts:
        if isinstance(part, PaperSection):
            taken = front_matter.keys() & part.values.keys()
            if taken:
                raise ValueError(f"{part.template} uses the names {sorted(taken)}, which a paper's page already has")
            front_matter |= part.values
            front_matter.setdefault(f"{part.place}_sections", []).append(f"paperindex/sections/{part.template}")


def look_up(paper: Paper) -> str | None:
    """A search on Google Scholar, for a paper that has no link to itself. The page's script adds two more services.

    Nobody else knows a derived title, so a phrase of the abstract stands for it.
    """
    if any(link.kind in ("paper", "pdf") and not link.label for link in paper.links):
        return None
    phrase = _phrase(paper.abstract.plain) if paper.title_derived else ""
    if phrase:
        return SCHOLAR + in_query(f'"{phrase}"')
    title = paper.title.plain
    return SCHOLAR + in_query(" ".join(_MATHS.sub(" ", title).replace('"', " ").split()) or title)


def _phrase(abstract: str) -> str:
    """The first run that is long enough to name one paper, or else the longest."""
    runs = [run[0].split() for run in islice(_PLAIN_RUN.finditer(_MATHS.sub(" ; ", abstract)), 40)]
    words = next((run for run in runs if len(run) >= PHRASE_WORDS), None) or max(runs, key=_length, default=[])
    phrase = " ".join(words[:PHRASE_WORDS])
    return phrase if len(words) >= FEWEST_WORDS or phrase.isascii() else phrase[:_UNSPACED_LENGTH]


def _length(words: list[str]) -> int:
    return sum(map(len, words))
