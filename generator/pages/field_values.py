"""A field's value as pages show it, by the field's type. scripts/ui/field-values.js does the same for rows."""

from collections.abc import Callable
from typing import Any, NamedTuple
from urllib.parse import quote_plus

from generator.model.addresses import category_path, session_path, topic_path
from generator.model.fields import Field
from generator.model.link import is_on_site
from generator.model.paper import Paper
from generator.pages.locale import Locale

# The choices that have pages of their own. Any other leads to the search page.
LISTINGS: dict[str, Callable[[str], str]] = {
    "categories": category_path,
    "sessions": session_path,
    "topics": topic_path,
}
LINK_TYPES = ("link", "links")


class Shown(NamedTuple):
    text: str
    address: str = ""  # From the site's root, or an http(s) address.


def label_of(field: Field, text: Locale) -> str:
    if field.label:
        return field.label
    key = f"fields.{field.name}"
    return text(key) if key in text.strings else field.name.replace("_", " ").capitalize()


def shown_values(field: Field, paper: Paper, text: Locale) -> list[Shown]:
    """A flag or a link has no words of its own, so it shows the field's label."""
    if not field.is_known(paper):
        return []
    value = field.of(paper)
    match field.type:
        case "choice" | "choices":
            return [Shown(choice, _place_of(field, choice)) for choice in ([value] if type(value) is str else value)]
        case "flag":
            return [Shown(label_of(field, text), _place_of(field, "1"))]
        case "link":
            return [Shown(label_of(field, text), value)]
        case "links":
            return [Shown(link.label or label_of(field, text), link.url) for link in value]
        case "number":
            return [Shown(text.number(value))]
        case "date":
            return [Shown(text.date(value))]
        case "names":
            return [Shown(", ".join(name.text for name in value))]
        case _:
            return [Shown(str(field.as_json(paper)))]


def as_link(shown: Shown) -> dict[str, Any]:
    """For a template, which puts the way to the site's root before a `path`."""
    if not shown.address:
        return {"text": shown.text}
    return {"text": shown.text, "path" if is_on_site(shown.address) else "url": shown.address}


def from_paper_page(address: str) -> str:
    return f"../{address}" if is_on_site(address) else address


def in_query(text: str) -> str:
    """Most names need no quoting, which is slow."""
    return text.replace(" ", "+") if text.isascii() and text.replace(" ", "").isalnum() else quote_plus(text)


def _place_of(field: Field, choice: str) -> str:
    if field.name in LISTINGS:
        return LISTINGS[field.name](choice)
    return f"search.html?{in_query(field.filter)}={in_query(choice)}" if field.filter else ""
