"""The buttons that lead from a paper's page or row to its files and other sites."""

import re
from collections.abc import Callable
from typing import get_args

from generator.model.link import Link, LinkKind, is_on_site
from generator.pages.field_values import from_paper_page
from generator.pages.locale import Locale

_HOST = re.compile(r"\w+://(?:[^/?#]*@)?(?:www\.|dx\.)?([^/?#:]+)")
_ORDER = {kind: place for place, kind in enumerate(dict.fromkeys(("pdf", "paper", *get_args(LinkKind))))}
_SITES = {"arxiv.org": "arXiv", "openreview.net": "OpenReview", "doi.org": "DOI", "aclanthology.org": "ACL Anthology"}


def link_buttons(
    links: tuple[Link, ...], text: Locale, address: Callable[[str], str] = from_paper_page
) -> list[dict[str, str]]:
    """The paper itself comes first. Where two buttons would read the same, each also says where it leads."""
    ordered = sorted(links, key=lambda link: (bool(link.label), _ORDER[link.kind]))
    labels = [_label(link, text) for link in ordered]
    buttons = []
    for link, label in zip(ordered, labels, strict=True):
        if labels.count(label) > 1 and label != (place := _place(link.url)):
            label = text("links.with_place", label=label, place=place)
        buttons.append({"url": address(link.url), "kind": link.kind, "label": label})
    return buttons


def _label(link: Link, text: Locale) -> str:
    if link.label:
        key = f"link_labels.{link.label.lower()}"
        return text(key) if key in text.strings else link.label
    if link.kind == "other":
        return _place(link.url)
    return (link.kind == "paper" and _SITES.get(_place(link.url))) or text(f"links.{link.kind}")


def _place(url: str) -> str:
    found = None if is_on_site(url) else _HOST.match(url)
    return found[1].lower() if found else url.rpartition("/")[2]
