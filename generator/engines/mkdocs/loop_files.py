"""Choosing the generated files that MkDocs' own serial loop builds. The rest are written later, with their HTML."""

import logging
import pickle
import re
from collections.abc import Iterable
from urllib.parse import unquote

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files, InclusionLevel

from generator.engines.mkdocs.defaults import is_unused_theme_file
from generator.engines.mkdocs.other_plugins import wanting_every_page
from generator.engines.mkdocs.page_builder import settings_of
from generator.model.options import Options
from generator.site.source_tree import SourceTree

log = logging.getLogger("mkdocs.plugins.paperindex")


class LoopFiles:
    def __init__(self, tree: SourceTree, config: MkDocsConfig, navigation: Iterable[str]) -> None:
        self._tree, self._config = tree, config
        self._named = {"index.md", *navigation, *_named_by_owner(tree, config)}
        self.has_every_page = not _may_go_fast(config, tree.plan.project.options)

    @property
    def paths(self) -> set[str]:
        generated, named = self._tree.generated, self._named
        if self.has_every_page:
            # MkDocs would copy the owner's PDFs on every build, so they go the fast way even when pages may not.
            return generated - (self._tree.plan.catalog.files.keys() - named)
        return {path for path in generated if path in named or path.rpartition("/")[2] in named}

    @property
    def others(self) -> set[str]:
        """Our files in site_src/ that MkDocs is to leave alone."""
        return (self._tree.ours - self.paths) | self._tree.withheld

    def write(self) -> None:
        self._tree.remove_unwanted_pages()
        self._tree.write(None if self.has_every_page else self.paths)

    def among(self, files: Files) -> Files:
        """What MkDocs is to build, of all that it has found. Ours stay out of the navigation that it makes."""
        paths, others = self.paths, self.others
        kept = [file for file in files if file.src_uri not in others and not is_unused_theme_file(file, self._config)]
        for file in kept:
            if file.src_uri in paths or file.dest_uri == "index.html":
                file.inclusion = InclusionLevel.NOT_IN_NAV
        return Files(kept)


def _may_go_fast(config: MkDocsConfig, options: Options) -> bool:
    others = wanting_every_page(config, bool(options.page_templates))
    if options.fast_pages is None and others:
        log.info(
            f"Building every page the slow way, so that {', '.join(others)} can see it. "
            "If that is not needed, set 'fast_pages: true'."
        )
        return False
    return options.fast_pages is not False and _can_be_sent_to_workers(config)


def _can_be_sent_to_workers(config: MkDocsConfig) -> bool:
    try:
        pickle.loads(pickle.dumps(settings_of(config)))
    except Exception:  # Any object can turn up in the options of a Markdown extension.
        return False
    return True


def _named_by_owner(tree: SourceTree, config: MkDocsConfig) -> set[str]:
    """File names in the owner's pages and navigation. MkDocs has to know a page to check a link to it."""
    texts = [(tree.folder / path).read_text("utf-8", "replace") for path in tree.owned if path.endswith(".md")]
    text = " ".join([*texts, repr(config.nav)])
    unquoted = unquote(text)
    published = {path for path in tree.plan.catalog.files if path in unquoted}
    return published | set(re.findall(r"[\w.-]{1,200}\.(?:md|xml|bib|csv|jsonl|gz|tsv)\b", text))
