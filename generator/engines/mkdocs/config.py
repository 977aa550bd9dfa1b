"""Between MkDocs' configuration and a build: the settings that we set, those that we read, and the files it builds."""

import posixpath
from pathlib import Path, PurePosixPath
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel, file_sort_key, set_exclusions
from mkdocs.theme import Theme
from mkdocs.utils import nest_paths

from generator.engines.material_frame import drop_unsupported_features, is_unused_theme_file, warn_of_wrong_appearance
from generator.engines.mkdocs.other_plugins import check_plugins, enabled_plugins, must_loop_over_every_page
from generator.model.options import Options
from generator.model.problem import InputError
from generator.pages.assets import THEME
from generator.reporting.problems import log
from generator.site.build import Build
from generator.site.setup import SiteSettings

_MATERIALS_FAVICON = "assets/images/favicon.png"


def apply_defaults(config: MkDocsConfig) -> None:
    """Set what a paper index needs, so that mkdocs.yml can stay short."""
    if config.theme.name == "mkdocs":  # What MkDocs picks when no theme is named.
        config.theme = Theme("material", custom_dir=config.theme.custom_dir)
    theme = config.theme
    if theme.name != "material":
        raise InputError("mkdocs.yml", None, f"paperindex needs the theme 'material', not '{theme.name}'")
    if str(THEME) not in theme.dirs:
        theme.dirs.insert(1 if theme.custom_dir else 0, str(THEME))  # Between the owner's templates and Material's.
    theme["font"] = False
    if theme.get("logo") and theme["favicon"] == _MATERIALS_FAVICON:
        theme["favicon"] = theme["logo"]
    theme.static_templates.discard("sitemap.xml")  # Ours also lists the pages that MkDocs never sees.
    drop_unsupported_features(theme, config.extra)
    config.extra["styled_by_owner"] = bool(theme.custom_dir or config.extra.get("social"))
    config.use_directory_urls = False


def site_settings(config: MkDocsConfig, options: Options, builds_html: bool = True) -> SiteSettings:
    if builds_html:
        check_plugins(config.plugins)
    return SiteSettings(
        name=config.site_name,
        url=config.site_url or "",
        repository=config.repo_url or "",
        language=str(config.theme.get("language") or "en"),
        docs_dir=Path(config.docs_dir),
        site_dir=Path(config.site_dir),
        custom_dir=Path(config.theme.custom_dir) if config.theme.custom_dir else None,
        navigation=repr(config.nav),
        strict=config.strict,
        loops_over_every_page=builds_html and must_loop_over_every_page(config, options),
    )


def describe_site_to(config: MkDocsConfig, build: Build) -> None:
    """Give the theme the planned site's figures and strings, and a navigation unless the owner has written one."""
    warn_of_wrong_appearance(config.theme, config.theme.dirs, build.settings.docs_dir)
    config.site_name = build.site.plan.identity.name
    config.extra.update(build.site.extra)
    if config.nav:
        return
    # A link is left out where the owner has put an HTML file in the page's place.
    displaced = build.tree.displaced
    ours = {path: label for path, label in build.site.navigation.items() if displaced.get(path, path) == path}
    theirs = [path for path in _owners_pages(config, build) if path not in ours]
    config.nav = [*({label: path} for path, label in ours.items()), *nest_paths(theirs)]  # type: ignore[no-untyped-call]
    config.extra["built_in_links"] = len(ours)


def _owners_pages(config: MkDocsConfig, build: Build) -> list[str]:
    """Those that belong in the navigation: not the home page, a blog's posts, or pages in our folders."""
    blogs: list[Any] = [plugin.config for plugin in enabled_plugins(config.plugins, "blog")]
    # The blog plugin lists its posts itself, and writes its first page if there is none.
    posts = tuple(posixpath.normpath(blog["post_dir"].format(blog=blog["blog_dir"])) + "/" for blog in blogs)
    paths = {*build.tree.owned, *(posixpath.normpath(f"{blog['blog_dir']}/index.md") for blog in blogs)}
    return [
        page.src_uri
        for page in _as_files([path for path in paths if path.endswith(".md")], config)
        if page.inclusion == InclusionLevel.INCLUDED
        and page.dest_uri != "index.html"
        and not page.src_uri.startswith(posts)
        and PurePosixPath(page.src_uri).parts[0] not in build.site.folders
    ]


def files_to_build(theme_files: Files, config: MkDocsConfig, build: Build) -> Files:
    """The files that the build hands to MkDocs' loop, and those of the theme that the site uses."""
    files = _as_files(list(build.loop.visible_files()), config)
    paths = {file.src_uri for file in files if file.inclusion != InclusionLevel.EXCLUDED}
    for file in files:
        index = posixpath.join(posixpath.dirname(file.src_uri), "index.md")
        if file.src_uri.endswith("README.md") and file.name == "index" and {index, file.src_uri} <= paths:
            log.warning(f"Excluding '{file.src_uri}' from the site because it conflicts with '{index}'.")
            file.inclusion = InclusionLevel.EXCLUDED
        elif file.src_uri in build.loop.paths or file.dest_uri == "index.html":
            file.inclusion = InclusionLevel.NOT_IN_NAV
    folders, is_custom = config.theme.dirs, bool(config.theme.custom_dir)
    used = [file for file in theme_files if not is_unused_theme_file(file.src_uri, file.src_dir, folders, is_custom)]
    return Files([*used, *files])  # Of two with one path, the later stays.


def _as_files(paths: list[str], config: MkDocsConfig) -> list[File]:
    files = [File(path, config.docs_dir, config.site_dir, use_directory_urls=False) for path in paths]
    set_exclusions(files, config)
    return sorted(files, key=file_sort_key)
