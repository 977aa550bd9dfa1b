"""The MkDocs settings that a paper index needs, so that mkdocs.yml can stay short."""

import logging
import posixpath
from pathlib import Path, PurePosixPath
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, InclusionLevel, file_sort_key, set_exclusions
from mkdocs.theme import Theme
from mkdocs.utils import nest_paths

from generator.engines.mkdocs.material_frame import IGNORED_FEATURES
from generator.engines.mkdocs.other_plugins import enabled_plugins
from generator.engines.mkdocs.theme import QuickTheme
from generator.model.problem import InputError, suggestion
from generator.pages.assets import THEME, material_colours

log = logging.getLogger("mkdocs.plugins.paperindex")


def apply_theme(config: MkDocsConfig) -> None:
    """Our templates go between the owner's and Material's."""
    if config.theme.name == "mkdocs":  # What MkDocs picks when no theme is named.
        config.theme = Theme("material", custom_dir=config.theme.custom_dir)
    if config.theme.name != "material":
        raise InputError("mkdocs.yml", None, f"paperindex needs the theme 'material', not '{config.theme.name}'")
    config.theme = QuickTheme.like(config.theme)
    if str(THEME) not in config.theme.dirs:
        config.theme.dirs.insert(1 if config.theme.custom_dir else 0, str(THEME))
    config.theme["font"] = False
    features = [str(name) for name in config.theme.get("features") or []]
    config.theme["features"] = [name for name in features if not name.startswith(IGNORED_FEATURES)]
    ignored = [name for name in features if name.startswith(IGNORED_FEATURES)]
    if ignored := ignored + [
        f"extra.{name}" for name in ("analytics", "alternate", "version") if config.extra.get(name)
    ]:
        log.info(f"mkdocs.yml: paperindex's pages do not use {', '.join(ignored)}. See docs/appearance.md.")
    # Then any page may use Material's classes.
    config.extra["styled_by_owner"] = bool(config.theme.custom_dir or config.extra.get("social"))
    config.theme.static_templates.discard("sitemap.xml")  # Ours also lists the pages that MkDocs never sees.
    config.use_directory_urls = False


def warn_of_wrong_appearance(config: MkDocsConfig) -> None:
    """MkDocs lets these pass, and the site just looks wrong."""
    for name in ("logo", "favicon"):
        image, folders = str(config.theme.get(name) or ""), [config.docs_dir, *config.theme.dirs]
        if image and "//" not in image and not any(Path(folder, image).is_file() for folder in folders):
            log.warning(f"mkdocs.yml: the {name} '{image}' is not in {Path(config.docs_dir).name}/")
    palettes = config.theme.get("palette") or []
    for palette in palettes if isinstance(palettes, list) else [palettes]:
        for role in ("primary", "accent"):
            colour = str((isinstance(palette, dict) and palette.get(role)) or "custom").replace(" ", "-")
            if colour not in (known := ["custom", *material_colours(role)]):
                log.warning(f"mkdocs.yml: Material has no {role} colour '{colour}'; {suggestion(colour, known)}")


def default_navigation(ours: dict[str, str], folders: list[str], owned: set[str], config: MkDocsConfig) -> list[Any]:
    """Our sections, then the owner's pages outside our `folders`, with a section for each of their folders."""
    blogs = [plugin.config for plugin in enabled_plugins(config, "blog")]
    # The blog plugin lists its posts itself, and writes its first page if there is none.
    posts = tuple(posixpath.normpath(blog["post_dir"].format(blog=blog["blog_dir"])) + "/" for blog in blogs)
    paths = {*owned, *(posixpath.normpath(f"{blog['blog_dir']}/index.md") for blog in blogs)}
    pages = [File(path, config.docs_dir, config.site_dir, False) for path in paths if path.endswith(".md")]
    set_exclusions(pages, config)
    extra = [
        page.src_uri
        for page in sorted(pages, key=file_sort_key)
        if page.inclusion == InclusionLevel.INCLUDED
        and page.dest_uri != "index.html"
        and page.src_uri not in ours
        and not page.src_uri.startswith(posts)
        and PurePosixPath(page.src_uri).parts[0] not in folders
    ]
    return [*({title: path} for path, title in ours.items()), *nest_paths(extra)]  # type: ignore[no-untyped-call]


def is_unused_theme_file(file: File, config: MkDocsConfig) -> bool:
    """Our unbundled sources, MkDocs' sitemap template, and the 2 MB of Material's search and source maps."""
    if file.src_dir == str(THEME) or (file.src_uri == "sitemap.xml" and file.src_dir == config.theme.dirs[-1]):
        return True
    is_materials = file.src_dir is not None and Path(file.src_dir).parts[-2:] == ("material", "templates")
    wanted = not file.src_uri.startswith(("assets/javascripts/", "assets/stylesheets/"))
    # An override may link to Material's own bundle or stylesheet.
    wanted |= bool(config.theme.custom_dir) and file.src_uri.count("/") == 2 and not file.src_uri.endswith(".map")
    return is_materials and not wanted
