"""Conventions of services and publishers that turn up in more than one format."""

import re
from collections.abc import Container, Mapping
from typing import Any

from generator.model.identifiers import bare_id
from generator.readers.entry import Entry, Fields, Skipped
from generator.readers.headings import LINK_FIELDS
from generator.readers.normalise.status import state_in
from generator.readers.normalise.values import as_list, filled, text_of

DERIVED_TITLE_NOTE = "Title derived from the abstract"
_WARNINGS_IN_NOTES = (DERIVED_TITLE_NOTE, "Authors unknown")
_PLAIN_NOTICES = ("Retracted", "Expression of concern")  # A note that says "Corrected" may mean the entry itself.
NOT_PUBLIC = "an OpenReview note that not everyone may read; it is never published"
CITATION_KEY = re.compile(r"(?!ITEM-)[^\W\d][\w:+-]*")  # Not an address or a row number.
_ARXIV_CLASS = re.compile(
    r"(?:cs|math|stat|eess|econ|q-bio|q-fin|physics|nlin)\.[A-Za-z-]+|[A-K]\.\d[\d.m]*|\d\d[A-Z]\d\d"
    r"|(?:astro-ph|cond-mat|gr-qc|hep-[a-z]+|math-ph|nucl-[a-z]+|quant-ph)(?:\.[A-Za-z-]+)?"
)
_EMPHASIS = re.compile(r"<(i|em|b|strong)>([^<>*]{1,300})</\1>")
_STYLE_TAG = re.compile(r"</?(?:i|em|b|strong|sub|sup|sc|scp|span)(?: [^<>]{1,100})?>")
_CONFERENCE_SITE = re.compile(r"(?i)(https?://(?:www\.)?([a-z]+)\.[\w.]+)/+virtual/(\d{4})/")
WEB_OF_SCIENCE = {
    "TI": "title", "AB": "abstract", "AF": "author full names", "AU": "authors", "CA": "creators", "SO": "source title",
    "CT": "conference title", "PY": "year", "EA": "date", "DT": "document type", "PT": "type", "DE": "author keywords",
    "ID": "keywords plus", "DI": "doi", "PM": "pmid", "VL": "volume", "IS": "issue", "BP": "start page",
    "EP": "end page", "PU": "publisher", "UT": "key", "BE": "editors", "PD": "month",
}  # fmt: skip
ISSUER_FIELDS = {"thesis": "school", "report": "institution"}  # By kind of work.
_OPENREVIEW_KEYS = frozenset(("content", "forum", "invitation", "invitations", "signatures"))
_OPENREVIEW_READER = re.compile(r"~\w|[\w.]+/\w")  # A profile or a group.

# arXiv's API has no mark for a withdrawn paper: a notice stands in the comment or in the abstract.
_WORK = r"(?:paper|article|submission|manuscript|preprint|work|draft|note|version)"
_HERE = (
    r"(?:the |this )?(?:arxiv|archive|repository|server)"
    r"|(?:further |public )?(?:consideration|publication|circulation|distribution|view)\b(?! (?:at|for|in)\b)"
)
_NOT_ELSEWHERE = rf"\b(?! from (?!{_HERE}))"  # As in "withdrawn from the conference".
_IS_WITHDRAWN = (
    r"(?:has|have|is|was) (?:(?:been|being|now|hereby|\w+ly) )*"
    rf"(?:withdrawn|retracted|removed(?= by arxiv)){_NOT_ELSEWHERE}"
)
_WE_WITHDRAW = (
    r"(?:we|i|the authors?) (?:(?:have|has|are|am|hereby|would|like|wish|want|need|decided?|request|to|\w+ly) )*"
    r"(?:withdrawn?|withdrawing|withdrew)"
)
# About this very paper, wherever it stands, unless it is quoted or follows "an earlier version of".
_PLAIN_NOTICE = (
    r"(?<![\"“'‘`])(?<! of )\b"
    rf"(?:this (?:\w+ )?{_WORK}s? {_IS_WITHDRAWN}|{_WE_WITHDRAW} (?:this|our|my) {_WORK}{_NOT_ELSEWHERE})"
)
# In the middle of an abstract, these may be about any paper.
_SHORT_NOTICE = (
    rf"(?:the |our )?{_WORK} {_IS_WITHDRAWN}|{_WE_WITHDRAW} the {_WORK}{_NOT_ELSEWHERE}"
    rf"|(?:(?:this |the )?{_WORK} )?withdrawn"
    r"(?= ?(?:[.:;!()\]*]|-+ |$)| by (?:the )?(?:author|arxiv|admin|submitter)| due to| because)"
)
# These two are slow to compile and seldom needed, so they stay text until then.
_IN_ABSTRACT = rf"(?i)^[\s(\[*]*(?:arxiv admin note: )?(?:{_SHORT_NOTICE})|{_PLAIN_NOTICE}"
_IN_COMMENT = (
    rf"(?i){_PLAIN_NOTICE}|\b{_WE_WITHDRAW} it{_NOT_ELSEWHERE}"
    rf"|(?:^|[.;:,!(\[*]) ?(?:{_SHORT_NOTICE})"
    rf"|^(?:{_WORK} )?withdrawn{_NOT_ELSEWHERE}|^withdrawal (?:due|because|request)"
)
_KEPT_ABSTRACT = re.compile(r"(?is)\b(?:original|old|previous) abstract(?: follows| was)?[:.]\s*(.+)")


def is_private(record: Mapping[str, Any]) -> bool:
    """Tell whether an OpenReview note, whole or flattened into a row, is for some readers only."""
    readers = record.get("readers")
    names = as_list(readers)
    if names is None:
        if not isinstance(readers, str) or not readers.strip():
            return False
        names = re.split(r"[\s,;|]+", readers.strip())
    if "everyone" in names:
        return False
    if not _OPENREVIEW_KEYS.isdisjoint(record):
        return True
    return any(isinstance(name, str) and _OPENREVIEW_READER.match(name) for name in names)


def drop_arxiv_classes(fields: Fields, columns: Container[str]) -> None:
    """Keep arXiv's classes, such as cs.CV, out of the curator's categories, unless `columns` puts them there."""
    if "categories" not in fields or "categories" in columns:
        return
    given = fields["categories"]
    text = " ".join(map(text_of, as_list(given) or [given]))
    words = re.split(r"[\s,;|]+", text.strip())
    if all(map(_ARXIV_CLASS.fullmatch, words)):
        del fields["categories"]
        if fields.get("keywords") == given:
            fields["keywords"] = words


def mark_as_read(fields: Fields, headings: Container[str]) -> None:
    """Keep `check` from naming these headings among the columns that nothing reads."""
    unread = tuple(heading for heading in fields.pop("unread", ()) if heading not in headings)
    if unread:
        fields["unread"] = unread


def add_spare(fields: Fields, record: Mapping[str, Any]) -> None:
    """Give an entry its record's unread values. An unread object, or a link, stands for the values in it."""
    unread = set(fields.get("unread", ()))
    spare: Fields = {}
    for heading, value in record.items():
        if isinstance(value, dict):
            if heading in unread or heading == "link":
                spare |= {f"{heading}.{key}": item for key, item in value.items() if item and key != "url"}
        elif value and heading in unread:
            spare[heading] = value
    fields["spare"] = spare


def fill_gaps_of(fields: Fields, values: Fields) -> None:
    """Give an entry those of the values that it lacks. Links are added to its own."""
    for name, value in values.items():
        if name in LINK_FIELDS:
            added = value if name == "links" else [(name, value)]
            fields["links"] = [*fields.get("links", ()), *added]
        elif not fields.get(name) or (isinstance(fields[name], str) and not filled(fields[name])):
            fields[name] = value


def id_fields(text: str) -> Fields:
    """Put a text that is nothing but an id, such as "doi:10.1234/owl", under its field. Any other gives nothing."""
    pmid = re.fullmatch(r"(?i)(?:pmid|pubmed): ?(\d+)", text)
    if pmid:
        return {"pmid": pmid[1]}
    kind, _, identifier = (bare_id(text) or "").partition(":")
    return {kind: identifier} if kind else {}


def under_paper(entry: Entry | Skipped, paper: Fields, key: str) -> Entry | Skipped:
    """Let whatever keeps a paper from being published hold for one that stands under its `key` too."""
    if isinstance(entry, Entry):
        own = entry.fields.get("cells", ())
        headings = {cell[0] for cell in own}
        entry.fields["cells"] = (*own, *(cell for cell in paper.get("cells", ()) if cell[0] not in headings))
        entry.fields["groups"] = [*paper.get("context", ()), key, *entry.fields.get("groups", ())]
    return entry


def add_conference_site(fields: Fields) -> None:
    """Take the conference and the year from an event's address, such as icml.cc/virtual/2024/poster/1."""
    for _, address in fields.get("links", ()):
        site = isinstance(address, str) and _CONFERENCE_SITE.match(address)
        if site:
            base_url, conference, year = site.groups()
            fields["context"] = [*fields.get("context", ()), f"{conference} {year}"]
            fields["base_url"] = base_url
            fields["is_listed"] = True
            return


def without_full_stop(title: str) -> str:
    """Remove the full stop with which DBLP and PubMed end every title. An ellipsis or an initial keeps its own."""
    if re.search(r"\.\.$|\b[A-Z]\.$", title):
        return title
    return title.removesuffix(".")


def without_html(text: str) -> str:
    """Turn the few HTML tags that CSL, Zotero and Crossref use into paragraphs and LaTeX, or drop them."""
    if "</" not in text:
        return text
    text = re.sub(r"(?i)</?p>|<br ?/?>", "\n\n", text)
    text = _EMPHASIS.sub(lambda tag: emphasised(tag[2], bold=tag[1] in ("b", "strong")), text)
    return _STYLE_TAG.sub("", text)


def emphasised(text: str, bold: bool) -> str:
    """Wrap text in LaTeX's command for italics or bold, unless it holds characters that LaTeX would misread."""
    words = text.strip()
    if not words or re.search(r"[{}\\$%]", words):
        return text
    command = "textbf" if bold else "emph"
    return text.replace(words, f"\\{command}{{{words}}}")


def complete_citation(fields: Fields, kind: str | None) -> None:
    """Give an edited book its editors as authors, and a thesis or report its publisher as venue, as citations do."""
    if kind == "book" and fields.get("editors"):
        fields.setdefault("authors", fields["editors"])
    if kind in ISSUER_FIELDS and "publisher" in fields and "venue" not in fields:
        issuer = fields.pop("publisher")
        fields["venue"] = issuer
        fields[ISSUER_FIELDS[kind]] = issuer


def read_citation_note(note: str, fields: Fields) -> str:
    """Read the warnings that start a note in our own exports, and a state such as "In press". Give what is left."""
    while True:
        sentence, _, rest = note.partition(". ")
        state = state_in(sentence)
        if state:
            fields["publication_state"] = state
        elif sentence and sentence in (fields.get("editorial_notice"), *_PLAIN_NOTICES):
            fields["editorial_notice"] = sentence
        elif sentence.rstrip(".") == DERIVED_TITLE_NOTE:
            fields["title_derived"] = True
        elif sentence not in _WARNINGS_IN_NOTES:
            return note
        note = rest


def note_withdrawal(fields: Fields, comment: str = "") -> None:
    """Mark an arXiv entry as withdrawn if it says so, and take the notice out of its abstract."""
    abstract = str(fields.get("abstract") or "")
    if not re.search("withdr|retracted|removed", f"{abstract} {comment}".lower()):  # Far quicker than the patterns.
        return
    notice = re.search(_IN_ABSTRACT, abstract)
    if notice:
        fields["abstract"] = _without_notice(abstract, notice.start())
    if notice or re.search(_IN_COMMENT, comment):
        fields["withdrawn_from_arxiv"] = True


def _without_notice(abstract: str, start: int) -> str:
    """Keep the sentences before the notice. Those after it give the reasons, unless a label says otherwise."""
    labelled = _KEPT_ABSTRACT.search(abstract, start)
    if labelled:
        return labelled[1]
    sentences = re.match(r"(?s).*[.?!](?=\s)", abstract[:start])
    return sentences[0] if sentences else ""
