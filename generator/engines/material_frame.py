"""What we take from Material, and what we leave out. The owner's pages get its frame, with a few changes."""

import re
from collections.abc import Mapping, MutableMapping, Sequence
from pathlib import Path
from typing import Any

import jinja2

from generator.model.problem import InputError, suggestion
from generator.pages.assets import MATERIAL, THEME, material_colours
from generator.pages.template_errors import TemplateLoader
from generator.reporting.problems import log

# What we change in places where Material's base.html has no block. Our base.html sets the variables.
_CHANGES = {
    r"<html .*>": "{{ html_tag }}",
    r"<body .*>": "{{ body_tag }}",
    r"<main ": '<main id="main" ',
    r"config\.extra\.version": "none",  # Its script would look for Material's header, to put the versions in.
    r"(?=\{% block extrahead %\})": "{{ head_scripts }}{% block page_head %}{% endblock %}",
}
# These need Material's header or search, or swap pages in a way that our script would not follow.
_IGNORED_FEATURES = ("navigation.instant", "header.", "search.")
_IGNORED_EXTRAS = ("analytics", "alternate", "version")


def template_loader(folders: Sequence[str]) -> jinja2.BaseLoader:
    return jinja2.ChoiceLoader([TemplateLoader(folders), jinja2.DictLoader(borrowed_templates())])


def borrowed_templates() -> dict[str, str]:
    """Material's templates that ours hide by having the same names, under names that start with material/."""
    base = (MATERIAL / "base.html").read_text("utf-8")
    for pattern, replacement in _CHANGES.items():
        base, count = re.subn(pattern, replacement, base)
        if not count:
            cause = "the installed Material has a page frame that paperindex does not know"
            raise InputError("", None, f"{cause}; upgrade paperindex, or install an earlier Material")
    content = (MATERIAL / "partials/content.html").read_text("utf-8")
    return {"material/base.html": base, "material/partials/content.html": content}


def drop_unsupported_features(theme: MutableMapping[str, Any], extra: Mapping[str, Any]) -> None:
    features = [str(name) for name in theme.get("features") or []]
    ignored = [name for name in features if name.startswith(_IGNORED_FEATURES)]
    theme["features"] = [name for name in features if name not in ignored]
    ignored += [f"extra.{name}" for name in _IGNORED_EXTRAS if extra.get(name)]
    if ignored:
        log.info(f"mkdocs.yml: paperindex's pages do not use {', '.join(ignored)}. See docs/appearance.md.")


def warn_of_wrong_appearance(theme: Mapping[str, Any], theme_folders: Sequence[str], docs_dir: Path) -> None:
    """Point out a missing logo or an unknown colour. MkDocs lets these pass, and the site just looks wrong."""
    images = {str(theme.get(name) or ""): name for name in ("favicon", "logo")}  # The logo may serve as both.
    for image, name in images.items():
        is_found = any(Path(folder, image).is_file() for folder in (str(docs_dir), *theme_folders))
        if image and "//" not in image and not is_found:
            log.warning(f"mkdocs.yml: the {name} '{image}' is not in {docs_dir.name}/")
    palettes = theme.get("palette") or []
    for palette in palettes if isinstance(palettes, list) else [palettes]:
        for role in ("primary", "accent"):
            if isinstance(palette, dict) and palette.get(role):
                _check_colour(role, str(palette[role]).replace(" ", "-"))


def _check_colour(role: str, colour: str) -> None:
    known = ["custom", *material_colours(role)]
    if colour not in known:
        log.warning(f"mkdocs.yml: Material has no {role} colour '{colour}'; {suggestion(colour, known)}")


def is_unused_theme_file(path: str, folder: str | None, theme_folders: Sequence[str], has_overrides: bool) -> bool:
    """True of our own sources, MkDocs' sitemap template, and the 2 MB of Material's scripts, styles and source maps."""
    if folder == str(THEME) or (path == "sitemap.xml" and folder == theme_folders[-1]):
        return True
    is_materials = folder is not None and Path(folder) == MATERIAL
    if not (is_materials and path.startswith(("assets/javascripts/", "assets/stylesheets/"))):
        return False
    is_main_bundle = path.count("/") == 2 and not path.endswith(".map")
    return not (has_overrides and is_main_bundle)  # An override may link to Material's own script or stylesheet.
