"""Material's stylesheets and script, as the installed package has them, fitted to our pages."""

import re
from importlib.util import find_spec
from pathlib import Path

_PACKAGE = find_spec("material")
assert _PACKAGE and _PACKAGE.origin
MATERIAL = Path(_PACKAGE.origin).parent / "templates"
NOTICE = "/*! Includes parts of Material for MkDocs, © Martin Donath, MIT licence. */"
_ROOT_SIZE = 1.25  # Material's rem is this many of ours.


def main_styles() -> str:
    """At the size that Material means, and leaving alone a list of papers among the owner's prose."""
    styles = _read("stylesheets/main.*.min.css")
    styles = re.sub(r"(\d*\.?\d+)rem\b", lambda size: f"{float(size[1]) * _ROOT_SIZE:g}rem", styles)
    return re.sub(r"\.md-typeset [a-z]\w*", r"\g<0>:where(:not(.pi-list,.pi-list *))", styles)


def palette_styles() -> str:
    return _read("stylesheets/palette.*.min.css")


def material_colours(role: str) -> set[str]:
    return set(re.findall(rf"data-md-color-{role}=([a-z-]+)", palette_styles()))


def bundle() -> str:
    return re.sub(r"(?m)^//# sourceMappingURL=.*", "", _read("javascripts/bundle.*.min.js"))


def _read(pattern: str) -> str:
    return next(MATERIAL.glob(f"assets/{pattern}")).read_text("utf-8")
