"""A paper's values, links and byline as pages show them. scripts/ui/row.js does the same for rows."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, NamedTuple, get_args
from urllib.parse import quote_plus

from generator.model.addresses import category_path, session_path, topic_path
from generator.model.fields import Field
from generator.model.link import Link, LinkKind, is_on_site
from generator.model.name import Name
from generator.model.paper import Paper
from generator.pages.locale.strings import Locale

# The choices that have pages of their own. Any other leads to the search page.
LISTINGS: dict[str, Callable[[str], str]] = {
    "categories": category_path,
    "sessions": session_path,
    "topics": topic_path,
}
LINK_TYPES = ("link", "links")

_HOST = re.compile(r"\w+://(?:[^/?#]*@)?(?:www\.|dx\.)?([^/?#:]+)")
LINK_ORDER = tuple(dict.fromkeys(("pdf", "paper", *get_args(LinkKind))))
LINKS_IN_A_ROW = 8
# A link to the paper at one of these sites bears its name. At any other, it reads "Paper".
PAPER_SITES = {
    "aclanthology.org": "ACL Anthology",
    "arxiv.org": "arXiv",
    "biorxiv.org": "bioRxiv",
    "dl.acm.org": "ACM",
    "doi.org": "DOI",
    "europepmc.org": "Europe PMC",
    "hal.science": "HAL",
    "ieeexplore.ieee.org": "IEEE",
    "medrxiv.org": "medRxiv",
    "openreview.net": "OpenReview",
    "osf.io": "OSF",
    "papers.ssrn.com": "SSRN",
    "pmc.ncbi.nlm.nih.gov": "PMC",
    "pubmed.ncbi.nlm.nih.gov": "PubMed",
    "scopus.com": "Scopus",
    "semanticscholar.org": "Semantic Scholar",
    "zenodo.org": "Zenodo",
}

# A collaboration has thousands of authors. Past this many, the paper's page folds them, and copies for machines stop.
LONGEST_BYLINE = 100

_MARKS = {"*": "asterisk", "∗": "asterisk", "†": "dagger", "‡": "double_dagger", "✉": "envelope"}


class ShownValue(NamedTuple):
    text: str
    address: str = ""  # From the site's root, or an http(s) address.


def label_of(field: Field, text: Locale) -> str:
    if field.label:
        return field.label
    key = f"fields.{field.name}"
    return text(key) if key in text.strings else field.name.replace("_", " ").capitalize()


def shown_values(field: Field, paper: Paper, text: Locale) -> list[ShownValue]:
    """What a page shows of one field. A flag or a link has no words of its own, so it shows the field's label."""
    if not field.is_known(paper):
        return []
    value = field.of(paper)
    match field.type:
        case "choice" | "choices":
            choices = [value] if isinstance(value, str) else value
            return [ShownValue(choice, _address_of_choice(field, choice)) for choice in choices]
        case "flag":
            return [ShownValue(label_of(field, text), _address_of_choice(field, "1"))]
        case "link":
            return [ShownValue(label_of(field, text), value)]
        case "links":
            return [ShownValue(link.label or label_of(field, text), link.url) for link in value]
        case "number":
            return [ShownValue(text.number(value))]
        case "date":
            return [ShownValue(text.date(value))]
        case "names":
            return [ShownValue(", ".join(name.text for name in value))]
        case _:
            return [ShownValue(str(field.as_json(paper)))]


def as_link(shown: ShownValue) -> dict[str, Any]:
    """For a template, which puts the way to the site's root before a `path`."""
    if not shown.address:
        return {"text": shown.text}
    return {"text": shown.text, "path" if is_on_site(shown.address) else "url": shown.address}


def from_paper_page(address: str) -> str:
    return f"../{address}" if is_on_site(address) else address


def in_query(text: str) -> str:
    """Quote text for the query of an address. Most names need only their spaces changed, which is much quicker."""
    return text.replace(" ", "+") if text.isascii() and text.replace(" ", "").isalnum() else quote_plus(text)


def _address_of_choice(field: Field, choice: str) -> str:
    if field.name in LISTINGS:
        return LISTINGS[field.name](choice)
    return f"search.html?{in_query(field.filter)}={in_query(choice)}" if field.filter else ""


def link_buttons(links: tuple[Link, ...], text: Locale) -> list[dict[str, str]]:
    """A button for each link, the paper's own first. Where two would read the same, each also says where it leads."""
    ordered = sorted(links, key=_place)
    labels = [_label(link, text) for link in ordered]
    buttons = []
    for link, label in zip(ordered, labels, strict=True):
        if labels.count(label) > 1 and label != _host_or_file(link.url):
            label = text("links.with_place", label=label, place=_host_or_file(link.url))
        buttons.append({"url": from_paper_page(link.url), "kind": link.kind, "label": label})
    return buttons


def row_links(links: tuple[Link, ...], text: Locale) -> list[dict[str, str]]:
    """A button for the first link with each label. One that only its host names is kept if it may be the paper."""
    if not links:
        return []
    shown = [link for link in links if link.label or link.kind != "other"]
    if not any(link.kind in ("paper", "pdf") for link in shown):
        shown += [link for link in links if link not in shown][:1]
    addresses: dict[str, str] = {}
    for link in sorted(shown, key=_place):
        addresses.setdefault(_label(link, text), link.url)
    return [{"url": url, "label": label} for label, url in addresses.items()][:LINKS_IN_A_ROW]


def _place(link: Link) -> tuple[bool, int]:
    return bool(link.label), LINK_ORDER.index(link.kind)


def _label(link: Link, text: Locale) -> str:
    if link.label:
        key = f"link_labels.{link.label.lower()}"
        return text(key) if key in text.strings else link.label
    if link.kind == "other":
        return _host_or_file(link.url)
    return (link.kind == "paper" and PAPER_SITES.get(_host_or_file(link.url))) or text(f"links.{link.kind}")


def _host_or_file(url: str) -> str:
    found = None if is_on_site(url) else _HOST.match(url)
    return found[1].lower() if found else url.rpartition("/")[2]


def et_al(paper: Paper, text: Locale) -> str:
    """The end of a byline whose source says that there are more authors."""
    return text("row.et_al") if paper.authors and paper.et_al_after == len(paper.authors) else ""


def fold_of(paper: Paper, text: Locale) -> dict[str, object] | None:
    """Where the paper's page folds its byline, and the label that unfolds it."""
    more = len(paper.authors) - LONGEST_BYLINE
    return {"after": LONGEST_BYLINE, "label": text("row.more_authors", count=more)} if more > 0 else None


def with_short_byline(paper: Paper) -> Paper:
    """For a citation, which then ends its authors with "and others"."""
    if len(paper.authors) <= LONGEST_BYLINE:
        return paper
    editors = paper.editors[:LONGEST_BYLINE] if paper.editors == paper.authors else paper.editors
    return replace(paper, authors=paper.authors[:LONGEST_BYLINE], editors=editors, et_al_after=LONGEST_BYLINE)


def legend(bylines: Iterable[tuple[Name, ...]], text: Locale) -> list[list[str]]:
    """Each mark in these bylines, with its meaning. An asterisk on one name alone cannot mean equal contribution."""
    meanings = []
    for names in bylines:
        marks = [mark for name in names if name.marks for mark in dict.fromkeys(name.marks)]
        if not marks:
            continue
        for mark, bearers in Counter(marks).items():
            meaning = _MARKS.get(mark, "unknown")
            if meaning == "asterisk" and bearers == 1:
                meaning = "lone_asterisk"
            meanings.append((mark, text(f"legend.{meaning}")))
    return [list(pair) for pair in dict.fromkeys(meanings)]
