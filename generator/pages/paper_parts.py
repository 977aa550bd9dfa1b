"""What a kind of page can add to a paper's page. Each holds plain data, since it also joins the page's key."""

from typing import Any, Literal, NamedTuple

from generator.pages.field_values import Shown


class Fact(NamedTuple):
    """A line in the table under the abstract."""

    label: str
    shown: list[Shown]
    replaces: str = ""  # The name of a field whose own line it makes needless.


class Button(NamedTuple):
    """It follows the paper's own links."""

    label: str
    address: str  # From the site's root, or an http(s) address.


class PaperSection(NamedTuple):
    template: str  # In templates/theme/paperindex/sections/. It can use `meta`, `root` and `t`.
    values: dict[str, Any]  # They join `meta`.
    # "top" is between the buttons and the abstract. "foot" ends the article, before the related papers.
    place: Literal["top", "foot"] = "foot"


PaperPart = Fact | Button | PaperSection
