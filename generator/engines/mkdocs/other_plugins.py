"""What we know of the owner's other plugins and hooks."""

import logging
import traceback
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from generator.model.problem import InputError

log = logging.getLogger("mkdocs.plugins.paperindex")
_PAGE_EVENTS = (
    "files", "nav", "env", "pre_page", "page_read_source", "page_markdown", "page_content", "page_context", "post_page",
)  # fmt: skip
# These work on what the owner writes, and lose nothing by not seeing the generated pages.
# Tags and minify are not among them: one lists the papers by topic, and the other shrinks their pages.
_FOR_OWNERS_PAGES = ("blog", "search", "typeset", "group", "macros", "glightbox", "redirects")
_CANNOT_WORK = {
    "i18n": "it builds the site once for each language, inside one build; make a project for each language instead",
}


def check_plugins(config: MkDocsConfig) -> None:
    for kind, reason in _CANNOT_WORK.items():
        if enabled_plugins(config, kind):
            raise InputError("mkdocs.yml", None, f"the plugin '{kind}' cannot work beside paperindex: {reason}")
    if enabled_plugins(config, "search"):
        log.info("mkdocs.yml: the plugin 'search' has no effect, since the search box is paperindex's own.")


def plugin_at_fault(error: Exception, config: MkDocsConfig) -> str | None:
    """A message in place of the traceback, if another plugin raised this. The owner's own hooks keep theirs."""
    if isinstance(error, MkDocsException):
        return None
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    for name, plugin in _others(config).items():
        if any(frame.f_locals.get("self") is plugin for frame in frames):
            log.debug("The plugin's traceback:", exc_info=error)
            advice = "If that was on a generated page, 'fast_pages: true' keeps most of those from it.\n"
            return (
                f"mkdocs.yml: the plugin '{name}' failed with {type(error).__name__}: {error}\n"
                f"{advice if name in wanting_every_page(config, False) else ''}`mkdocs build -v` shows the traceback."
            )
    return None


def enabled_plugins(config: MkDocsConfig, kind: str) -> list[Any]:
    return [plugin for name, plugin in _others(config).items() if _kind(name) == kind]


def may_change_templates(config: MkDocsConfig) -> bool:
    """Whether another plugin or hook gets Jinja's environment, and so could change how templates compile."""
    return any(hasattr(plugin, "on_env") for plugin in _others(config).values())


def wanting_every_page(config: MkDocsConfig, has_page_templates: bool) -> list[str]:
    """The owner's page templates may use macros."""
    content = set(_FOR_OWNERS_PAGES) - ({"macros"} if has_page_templates else set())
    return [
        name
        for name, plugin in _others(config).items()
        if _kind(name) not in content and any(hasattr(plugin, f"on_{event}") for event in _PAGE_EVENTS)
    ]


def _others(config: MkDocsConfig) -> dict[str, Any]:
    return {
        name: plugin
        for name, plugin in config.plugins.items()
        if name != "paperindex" and dict(getattr(plugin, "config", {})).get("enabled", True)
    }


def _kind(name: str) -> str:
    """MkDocs calls the second blog "material/blog #2"."""
    return name.removeprefix("material/").partition(" #")[0]
