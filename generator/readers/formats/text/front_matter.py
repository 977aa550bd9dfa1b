"""A Markdown page that describes one paper in YAML or TOML front matter, as in Hugo and Jekyll sites."""

import re
import tomllib
from collections.abc import Iterator

from generator.model.problem import InputError
from generator.readers import limits
from generator.readers.decoding import numbered_lines
from generator.readers.discovery import author_profiles
from generator.readers.entry import Document, Entry, Skipped
from generator.readers.formats.private_notes import is_publication_page
from generator.readers.formats.records.nested import RecordFinder
from generator.readers.formats.records.yaml_file import entries_in
from generator.readers.formats.text.reader import read as read_text
from generator.readers.normalise.values import text_of

_UNPUBLISHED = re.compile(r"(?im)^(?:draft ?[:=] *true|published ?[:=] *false)\b")
_SIGNS_OF_A_PAPER = {"abstract", "authors", "venue", "year", "date", "doi", "arxiv", "links"}
_SIGNS_OF_ONE_PAPER = {"abstract", "venue", "doi", "arxiv", "links"}
_CITATION = re.compile(r"\((?:19|20)\d\d[a-z]?\)|, (?:19|20)\d\d\.|doi\.org/10\.|arxiv\.org/(?:abs|pdf)/")
_FEWEST_CITATIONS = 3
_MAY_BE_NOTES = (
    "has no venue, year, abstract, id or link in its front matter, so it may be private notes; "
    "to publish it, add one, or name the file itself in the sources"
)
_PROFILE = re.compile(r"(?m)^(?:superuser|user_groups) ?[:=]")
_USER_NAME = re.compile(r"[a-z][a-z\d_-]{0,60}")
_OWNER_OF_SITE = ("admin", "me")
_NAME_IN_PROFILE = re.compile(r"(?m)^(?:title|name| +display) ?[:=] *([^#\n]*\w[^#\n]*)")
_OPENING = re.compile(r"\s*(\+\+\+|---)")
_TOML_CLOSING = re.compile(r"(?m)\n\+\+\+ *$")
_YAML_CLOSING = re.compile(r"(?m)\n(?:---|\.\.\.) *$")


def read(document: Document) -> Iterator[Entry | Skipped]:
    opening = _OPENING.match(document.text)
    start = opening.end() if opening else 0
    if opening and opening[1] == "+++":
        closing_mark, read_matter = _TOML_CLOSING, _toml_entries
    else:
        closing_mark, read_matter = _YAML_CLOSING, entries_in
    closing = closing_mark.search(document.text, start)
    end = closing.start() if closing else len(document.text)
    matter = _blanked_before(document.text[:end], start)
    for entry in read_matter(document, matter):
        if isinstance(entry, Skipped):
            yield entry
        elif _UNPUBLISHED.search(matter):
            yield Skipped(entry.line, "a draft", "note")
        elif _PROFILE.search(matter):
            yield Skipped(entry.line, "a person's profile, not a paper", "note")
        elif _SIGNS_OF_A_PAPER.isdisjoint(entry.fields):
            reason = "a page with a title, but no authors, abstract, venue or date"
            yield from _papers_below(document, closing) or [Skipped(entry.line, reason, "note")]
        elif document.is_scanned and not is_publication_page(entry.fields, matter, document):
            document.report(entry.line, f"this page was left out: it {_MAY_BE_NOTES}")
            yield Skipped(entry.line, f"this page {_MAY_BE_NOTES}", "note")
        else:
            _name_users(entry, document)
            if _SIGNS_OF_ONE_PAPER.isdisjoint(entry.fields):
                _report_list_below(document, end)
            yield entry


def _report_list_below(document: Document, end: int) -> None:
    """Warn if the text under the front matter cites papers, since the page may be a list and not a paper itself."""
    above = document.text.count("\n", 0, end)
    citing = [above + number for number, line in numbered_lines(document.text[end:]) if _CITATION.search(line)]
    if len(citing) >= _FEWEST_CITATIONS:
        message = f"this page is read as one paper, but {len(citing):,} lines under its front matter cite others"
        document.report(citing[0], f"{message}; remove the front matter if it lists papers, or else add a venue to it")


def _name_users(entry: Entry, document: Document) -> None:
    """Replace the user names that Hugo's themes take as authors, such as "admin", with the names in their profiles."""
    authors = entry.fields.get("authors")
    if not isinstance(authors, list):
        return
    names = []
    for author in authors:
        is_id = isinstance(author, dict) and author.keys() == {"id"}
        user = text_of(author["id"]) if is_id else author
        if not (isinstance(user, str) and _USER_NAME.fullmatch(user)):
            names.append(author)
            continue
        name = _name_in_profile(user, document)
        if not name and (is_id or user in _OWNER_OF_SITE):
            advice = f"write the name here, or as the title of content/authors/{user}/_index.md"
            document.report(entry.line, f"the author '{user}' is a user name, and was left out; {advice}")
        else:
            names.append(name or re.sub("[-_]", " ", user).title())
    entry.fields["authors"] = names


def _name_in_profile(user: str, document: Document) -> str:
    for profile in author_profiles([document.path] if document.path else [], user):
        found = _NAME_IN_PROFILE.search(Document(str(profile), profile.read_bytes(), document.venues).text)
        if found:
            return found[1].strip("\"' ")
    return ""


def _blanked_before(text: str, position: int) -> str:
    """Drop the text before a position but keep its line breaks, so that messages name the right lines."""
    return "\n" * text.count("\n", 0, position) + text[position:]


def _papers_below(document: Document, closing: re.Match[str] | None) -> list[Entry | Skipped]:
    """Read the page's body as text, since the front matter may only name a page of abstracts."""
    if not closing:
        return []
    document.text = _blanked_before(document.text, closing.end())
    try:
        return list(read_text(document))
    except InputError:
        return []


def _toml_entries(document: Document, text: str) -> Iterator[Entry | Skipped]:
    try:
        record = tomllib.loads(text + "\n")
    except RecursionError:
        raise document.refusal(None, limits.TOO_DEEP) from None
    except ValueError as error:
        cause, _, place = str(error).partition(" (at ")
        line = re.match(r"line (\d+)", place)
        message = f"its front matter is not valid TOML: {cause[:1].lower()}{cause[1:]}"
        raise document.refusal(int(line[1]) if line else None, message) from None
    for name in ("extra", "params", "taxonomies"):  # Where Zola and Hugo keep a page's own keys.
        if isinstance(record.get(name), dict):
            record = record.pop(name) | record
    finder = RecordFinder(document)
    yield from finder.entries(_as_plain_data(record), line=1)
    yield from finder.finish()


def _as_plain_data(value: object, depth: int = 0) -> object:
    """Turn TOML's own dates and times into text, at any depth."""
    if depth > limits.NESTING:
        return None
    if isinstance(value, dict):
        return {key: _as_plain_data(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list):
        return [_as_plain_data(item, depth + 1) for item in value]
    return value if isinstance(value, str | int | float) else str(value)
