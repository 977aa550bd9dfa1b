"""What a list shows of a paper. Each is worked out once, and only if a page that needs it has changed.

scripts/ui/row.js makes the same rows in the browser, and tests/site/test_rows.py holds the two together.
"""

import re
from functools import lru_cache
from typing import Any, Literal

from generator.exports import bibtex
from generator.exports.citation import outlet_of
from generator.model.addresses import category_path, leaf_of, names_in, topic_path, venue_label, venue_path
from generator.model.collection import Catalog
from generator.model.link import is_on_site
from generator.model.options import Options
from generator.model.paper import Paper
from generator.pages.outputs import SiteIdentity
from generator.pages.parts.field_values import (
    LINK_TYPES,
    ShownValue,
    as_link,
    et_al,
    label_of,
    row_links,
    shown_values,
    with_short_byline,
)
from generator.pages.parts.pictures import thumbnail_path
from generator.runtime import digest

# "full" is for a list of publications: it adds the venue's whole name and a Cite button. "brief" is a mention.
# "references" is an entry of a reference list.
RowStyle = Literal["plain", "full", "brief", "references"]

AUTHORS_SHOWN, TAGS_SHOWN = 12, 3
NOTABLE_STATUS = ("oral", "spotlight", "highlight", "best", "outstanding", "notable")
INLINE_ABSTRACTS_UP_TO = 6000  # Papers. A copy in every listing adds a fifth to a site, which matters for large ones.
BIBLIOGRAPHY_UP_TO = 500  # Papers. So few fit on one page, each with its BibTeX.
# These have places of their own. Every other field that the table puts in rows is shown by its type.
PLACED = (
    "id", "former_ids", "title", "title_derived", "abstract", "authors", "venue", "year", "status", "links",
    "categories", "topics", "award", "image", "note", "gist", "editorial_notice", "openalex_count", "openalex_date",
    "formatted_reference",
)  # fmt: skip
_PAGE_RANGE = re.compile(" ?-+ ?")


@lru_cache(maxsize=4096)
def edition(venue: str | None, year: int | None) -> tuple[str, str]:
    """The label and the path of a venue's year."""
    return venue_label(venue, year), venue_path(venue, year)


def unlike_categories(names: tuple[str, ...], paper: Paper) -> tuple[str, ...]:
    """Those of a paper's topics or keywords that do not merely repeat one of its categories."""
    if not paper.categories:
        return names
    said = {name.lower() for category in paper.categories for name in (category, *names_in(category))}
    return tuple(name for name in names if name.lower() not in said)


def is_notable(paper: Paper) -> bool:
    return (paper.status or "").lower().startswith(NOTABLE_STATUS)


def place_in_journal(paper: Paper) -> str:
    """An article's volume, issue and pages, as in "12(3), 45–67"."""
    is_article = paper.kind == "journal" or (not paper.kind and paper.volume)
    if not is_article:
        return ""
    volume = paper.volume or ""
    if paper.issue:
        volume += f"({paper.issue})"
    pages = _PAGE_RANGE.sub("–", paper.pages or "")
    return ", ".join(filter(None, [volume, pages]))


class Rows:
    def __init__(self, catalog: Catalog, identity: SiteIdentity, options: Options) -> None:
        self.text, self.remote_images = identity.locale, options.remote_images
        wish = options.inline_abstracts
        # Otherwise only a listing's first page carries them, and the others load one when it is opened.
        self.every_abstract = len(catalog.papers) <= INLINE_ABSTRACTS_UP_TO if wish is None else wish
        self.is_bibliography = len(catalog.papers) <= BIBLIOGRAPHY_UP_TO
        self.members = {spelling: person.path for spelling, person in catalog.team.by_spelling.items()}
        self._table = catalog.fields
        shown = [field for field in catalog.fields if field.row]
        settings = digest(self.text.key, catalog.fields.signature, self.remote_images, self.members)
        self.keys = {paper.id: digest(settings, paper.key(shown)) for paper in catalog.papers}
        self._by_type = [field for field in shown if field.name not in PLACED]
        self._mentions: dict[str, dict[str, Any]] = {}
        self._rows: dict[str, dict[str, Any]] = {}

    def key_of(self, papers: list[Paper], style: RowStyle) -> bytes:
        cited = style == "full" and self.is_bibliography and [paper.citation_key for paper in papers]
        return digest(style, [self.keys[paper.id] for paper in papers], cited)

    def in_style(self, paper: Paper, style: RowStyle, with_abstract: bool) -> dict[str, Any]:
        if style == "brief":
            return self.mention(paper)
        if style == "references":
            buttons = row_links(paper.links, self.text)
            return _filled(id=paper.id, reference_html=paper.formatted_reference, buttons=buttons)
        row = self.row(paper, with_abstract)
        if style == "plain":
            return row
        full = row | {"is_citable": True}
        outlet = outlet_of(paper)
        if outlet and outlet != paper.venue:
            full["outlet"] = outlet
        if self.is_bibliography:
            full["bibtex"] = self._bibtex(paper)
        return full

    def mention(self, paper: Paper) -> dict[str, Any]:
        """Title and venue only, as among related papers."""
        if paper.id not in self._mentions:
            self._mentions[paper.id] = _filled(
                id=paper.id,
                title_html=paper.title.html(links=False),
                venue=edition(paper.venue, paper.year)[0],
                derived=paper.title_derived,
                former_ids=" ".join(paper.former_ids),
                notice=self.notice(paper),
            )
        return self._mentions[paper.id]

    def row(self, paper: Paper, with_abstract: bool) -> dict[str, Any]:
        """It holds no tuple, since the home page's rows go through `extra`, where Zensical refuses one."""
        if paper.id not in self._rows:
            self._rows[paper.id] = self.mention(paper) | _filled(
                gist=paper.title_derived and paper.gist,
                **self._byline(paper),
                **self._where_and_when(paper),
                status=is_notable(paper) and paper.status,
                award=paper.award,
                cited=self._cited(paper),
                **self._tags_and_buttons(paper),
                thumbnail=self.thumbnail(paper),
                note_html=paper.note and paper.note.html(),
                has_abstract=bool(paper.abstract),
            )
        row = self._rows[paper.id]
        return row | {"abstract_html": paper.abstract.html()} if with_abstract and paper.abstract else row

    def thumbnail(self, paper: Paper) -> dict[str, str] | None:
        if paper.image and is_on_site(paper.image):
            return {"path": thumbnail_path(paper.image)}
        return {"url": paper.image} if paper.image and self.remote_images else None

    def notice(self, paper: Paper) -> dict[str, str] | None:
        """The mark of a retraction or the like. An owner may have worded their own."""
        if not paper.editorial_notice:
            return None
        name = paper.editorial_notice.lower().replace(" ", "_")
        key = f"editorial_notices.{name}"
        if key not in self.text.strings:
            return {"name": "other", "label": paper.editorial_notice}
        return {"name": name, "label": self.text(key)}

    def _cited(self, paper: Paper) -> dict[str, str] | None:
        if not (paper.openalex_count and paper.openalex_date):
            return None
        return {
            "label": self.text("row.cited_by", count=paper.openalex_count),
            "source": self.text("row.count_source", date=self.text.date(paper.openalex_date)),
        }

    def _bibtex(self, paper: Paper) -> str:
        """The citation that a reader sees without JavaScript. It omits the abstract, which the row has already."""
        return bibtex.entry(with_short_byline(paper), self._table, with_abstract=False).strip()

    def _byline(self, paper: Paper) -> dict[str, object]:
        # One more name is shorter than "and 1 more".
        names = paper.authors if len(paper.authors) <= AUTHORS_SHOWN + 1 else paper.authors[:AUTHORS_SHOWN]
        more, marks = len(paper.authors) - len(names), [name.marks for name in names]
        hidden_members = [name.text for name in paper.authors[len(names) :] if name.text in self.members]
        return {
            "members": {name.text: self.members[name.text] for name in paper.authors if name.text in self.members},
            "hidden_members": hidden_members,
            "authors": [name.text for name in names],
            "marks": any(marks) and marks,
            "et_al": not more and et_al(paper, self.text),
            "more_authors": more,
            "more_authors_label": more and self.text("row.more_authors", count=more),
        }

    def _where_and_when(self, paper: Paper) -> dict[str, object]:
        """A conference goes by its year. Another venue leaves the year to the date, where there is more to say."""
        label, path = edition(paper.venue, paper.year)
        place = place_in_journal(paper)
        date = paper.date
        if paper.venue and paper.kind != "conference" and (date or place):
            label = paper.venue
            date = date or (str(paper.year) if paper.year else None)
        if date and not paper.venue:
            label, date = self.text.date(date), None
        return {"venue": label, "venue_path": path, "place": place, "date": date and self.text.date(date)}

    def _tags_and_buttons(self, paper: Paper) -> dict[str, object]:
        """The curator's categories come before our topics. The owner's fields are shown however many there are."""
        categories = paper.categories[:TAGS_SHOWN]
        topics = unlike_categories(paper.topics, paper)[: TAGS_SHOWN - len(categories)]
        facts, buttons = [], row_links(paper.links, self.text)
        for field in self._by_type:
            for shown in shown_values(field, paper, self.text):
                if field.type in LINK_TYPES:
                    buttons.append({"url": shown.address, "label": shown.text})
                elif field.type in ("choice", "choices", "flag"):
                    facts.append(as_link(shown))
                else:
                    fact = self.text("row.fact", label=label_of(field, self.text), value=shown.text)
                    facts.append(as_link(ShownValue(fact)))
        return {
            "categories": [[leaf_of(category), category_path(category)] for category in categories],
            "facts": facts,
            "topics": [[name, topic_path(name)] for name in topics],
            "buttons": buttons,
        }


def _filled(**values: object) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value}
