"""Telling someone's notes from papers, in a text file that was only found in a folder."""

import re
from pathlib import PurePath

from generator.readers.entry import Document, Fields
from generator.readers.normalise.venues import telling_words

_NOTES = re.compile(
    r"""(?ix)
    \b(?: notes | reviews | reviewers? | reviewing | referees? | rebuttals? | meta.?review | minutes | comments
        | feedback | scores | decisions | thoughts | agenda | to.?dos? | tasks | private | confidential | internal
        | committee | (?-i:[ST]?PC|S?AC) | (?:lab|group|team|staff|board)\ meeting | (?:my|to|peer)\ review
        | review\ (?:for|form|report) | (?:submission|paper)\ \#?\d{1,3}
        | gutachten | notizen | protokoll | notas | relecture )\b
    | ^\W*review\b(?!\ of) | 审稿 | 评审 | 笔记 | 纪要 | 査読
    """
)
_READING_LIST = re.compile(r"(?i)\b(?:awesome|papers(?! to review)|publications|reading)\b")
_OPENING_HEADING = re.compile(r"\s*#+ .*")
_LABELLED_LINK = re.compile(r"(?i)\[\W{0,4}(?:paper|pdf|arxiv)\W{0,4}\]")
_LOWER_CASE_WORD = re.compile(r"[a-z]{4,}")
_WORDS_OF_EVENTS = {"conference", "workshop", "symposium", "congress", "seminar", "track", "main", "annual", "with"}
_SIGNS_OF_PUBLICATION = {"abstract", "venue", "journal", "booktitle", "year", "doi", "arxiv", "links"}
_PUBLICATION_KEY = re.compile(r"(?im)^(?:publication\w*|citation) ?[:=]|^collection ?[:=]\W*publications")
_AUTHORS_KEY = re.compile(r"(?im)^authors ?[:=]")


def is_venue_heading(heading: str, venue: str, document: Document) -> bool:
    """Tell whether a heading announces a venue's papers, unlike "ICML 2024 reviews" or "Budget meeting 2025"."""
    words = telling_words(heading)
    if document.venues.look_up(" ".join(words)):  # Its very name may have such a word, as Nature Reviews has.
        return True
    if _NOTES.search(heading):
        return False
    # A venue that we do not know must at least be written as a name.
    return all(word in _WORDS_OF_EVENTS or not _LOWER_CASE_WORD.fullmatch(word) for word in venue.split())


def is_named_as_notes(document: Document, title: str = "") -> bool:
    """Tell whether a file's name, or its title or else opening heading, calls it notes and not a list of papers."""
    if _LABELLED_LINK.search(document.text):  # Only a list of papers has links called [paper] or [pdf].
        return False
    heading = _OPENING_HEADING.match(document.text)
    if heading and not title:
        title = heading[0]
    names = (PurePath(document.file).stem.replace("_", " "), title)
    return any(_NOTES.search(name) and not _READING_LIST.search(name) for name in names)


def is_citation(fields: Fields, document: Document) -> bool:
    """Tell whether a list's entry has authors, a date, or a title that is set apart as a link, in bold or in quotes."""
    title = fields.get("title")
    marked = (f"[{title}]", f"**{title}**", f'"{title}"')
    return "authors" in fields or "date" in fields or any(form in document.text for form in marked)


def is_publication_page(fields: Fields, matter: str, document: Document) -> bool:
    """Tell whether front matter says more than the title, date and author that any note or post has."""
    if not _SIGNS_OF_PUBLICATION.isdisjoint(name for name, value in fields.items() if value):
        return True
    if _PUBLICATION_KEY.search(matter):
        return True
    return bool(_AUTHORS_KEY.search(matter)) and not is_named_as_notes(document, str(fields.get("title", "")))
