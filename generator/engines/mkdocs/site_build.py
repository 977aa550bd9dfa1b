"""One build, from reading the sources to replacing the site. The plugin calls its steps in order."""

import gc
import logging
from contextlib import ExitStack
from pathlib import Path

import jinja2
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.utils import CountHandler

from generator import pipeline
from generator.engines.mkdocs import fast_pages
from generator.engines.mkdocs.defaults import default_navigation, warn_of_wrong_appearance
from generator.engines.mkdocs.file_scan import passing_over
from generator.engines.mkdocs.invocation import Invocation
from generator.engines.mkdocs.loop_files import LoopFiles
from generator.engines.mkdocs.loop_pages import LoopPages
from generator.engines.mkdocs.page_builder import PageBuilder
from generator.engines.mkdocs.theme import CompiledTemplates
from generator.exports import markdown_region
from generator.model.problem import Problem
from generator.model.project import Project
from generator.pages.locale.files import load_locale
from generator.pages.outputs import SiteIdentity, built_path
from generator.pages.plan import Site
from generator.reporting.problems import report_problems
from generator.reporting.summary import describe_intake, size_advice
from generator.runtime import Cache, Workers
from generator.runtime.files import holds, write_atomically
from generator.runtime.locks import locked
from generator.runtime.processes import collect_garbage_seldom
from generator.site.output_folder import OutputFolder
from generator.site.sitemap import sitemap_files
from generator.site.source_tree import SourceTree

log = logging.getLogger("mkdocs.plugins.paperindex")


class SiteBuild:
    site: Site
    tree: SourceTree
    loop_files: LoopFiles
    loop: LoopPages
    nav: Navigation
    templates: jinja2.Environment
    pages: PageBuilder

    def __init__(
        self, project: Project, config: MkDocsConfig, invocation: Invocation, preview_workers: Workers | None = None
    ) -> None:
        self.project, self.config, self.invocation, self.preview = project, config, invocation, bool(preview_workers)
        cache = Cache(project.cache_dir, read_only=bool(invocation.trial))
        self.workers = preview_workers or Workers(project.options.workers, cache, invocation.progress)
        self.compiled = CompiledTemplates(self.workers.cache)
        self.output = OutputFolder(Path(config.site_dir))
        self.warnings = CountHandler(level=logging.WARNING)
        self.intake_summary = ""
        self._cleanup = ExitStack()

    def _lock(self, file: Path, guarded: Path) -> None:
        """The lock file is near what it guards, where every build sees it."""
        self._cleanup.enter_context(locked(file, lambda: log.info(f"Waiting for another build of {guarded}")))

    def start(self, with_site: bool = True) -> None:
        if not self.invocation.trial:
            self._lock(self.project.work_dir / "lock", self.project.root)
        if with_site:
            self._lock(self.output.lock, self.output.path)
            self.output.prepare()
            self._cleanup.callback(self.output.abandon)
            # MkDocs empties site_dir before it builds, so it is given another.
            self._cleanup.callback(setattr, self.config, "site_dir", self.config.site_dir)
            self.config.site_dir = str(self.output.staging)
        self._cleanup.callback(self.workers.close)  # They must have stopped writing before anything is cleared up.
        logging.getLogger("mkdocs").addHandler(self.warnings)
        self._cleanup.callback(logging.getLogger("mkdocs").removeHandler, self.warnings)
        self._cleanup.callback(gc.set_threshold, *gc.get_threshold())
        if not self.preview:
            self._cleanup.callback(gc.freeze)  # The process is about to end.
        collect_garbage_seldom()

    def close(self) -> None:
        self._cleanup.close()

    def plan(self, project: Project) -> Site:
        """The preview's `project` has a ledger of its own."""
        config = self.config
        language = str(config.theme.get("language") or "en")
        locale = load_locale(project, language)
        if locale.language == "en" and not language.lower().startswith("en"):
            log.info(f"The interface is in English, since it has no '{language}' yet. See docs/languages.md to add it.")
        if not (assembly := self.invocation.trial):
            assembly = pipeline.take_in(project, self.workers)
            report_problems(assembly.problems, strict=config.strict)
        self.intake_summary = describe_intake(assembly.accounts)
        identity = SiteIdentity(config.site_name, config.site_url or "", locale)
        site = pipeline.plan_site(assembly, project, identity, Path(config.docs_dir), self.workers)
        self.report(site.problems)
        if site.readme and not (self.preview or self.invocation.trial):
            markdown_region.refresh(project, site.readme)  # Before MkDocs reads it, if it is one of the owner's pages.
        return site

    def report(self, problems: list[Problem]) -> None:
        if self.invocation.trial:
            self.invocation.problems += problems
            return
        for note in (problem for problem in problems if problem.severity == "note"):
            log.info(f"note: {note}")  # Such as a retired address, which only this build knows of.
        report_problems(problems, strict=self.config.strict)

    def configure(self, site: Site) -> None:
        if not self.preview:
            site.plan.start_errands()
        self.site, self.tree = site, SourceTree(Path(self.config.docs_dir), site.plan)
        self.report(self.tree.problems())
        warn_of_wrong_appearance(self.config)
        for path in sorted(set(self.tree.displaced.values()) - {"index.md"}):
            log.info(f"Your own {path} is used in place of the generated one. If you did not mean that, rename it.")
        self.config.extra.update(site.extra)
        if not self.config.nav:
            # The owner may have put an HTML file in a page's place.
            ours = {path: label for path, label in site.navigation.items() if self.tree.rival_of(path) in (None, path)}
            self.config.nav = default_navigation(ours, site.folders, self.tree.owned, self.config)
            self.config.extra["built_in_links"] = len(ours)

    def write_for_loop(self) -> None:
        self.loop_files = LoopFiles(self.tree, self.config, self.site.navigation)
        self.loop_files.write()
        self._cleanup.enter_context(passing_over(self.loop_files.others))
        self.loop = LoopPages(self.tree, self.loop_files.has_every_page)

    def complete(self, files: Files, may_defer: bool) -> None:
        """Add what MkDocs has not built, unless the preview will make that when it is asked for."""
        tree, in_loop = self.tree, self.loop_files.paths
        sources = tree.generated | tree.owned if self.project.options.page_templates else None
        self.pages = PageBuilder(self.config, self.nav, self.templates, sources)
        if self.loop_files.has_every_page or not may_defer:
            memory = "preview" if self.preview else "site"
            fast_pages.build_generated(tree, self.pages, in_loop, self.output.path, memory)
            tree.remove_unwanted()
        tree.save_record()
        addresses = [file.dest_uri for file in files.documentation_pages()]
        addresses += [built_path(path) for path in tree.generated - in_loop if path.endswith(".md")]
        for name, text in sitemap_files(self.config.site_url or "", addresses).items():
            if not (self.output.staging / name).exists():
                (self.output.staging / name).write_bytes(text.encode())

    def publish(self) -> str:
        """Replace the site, unless MkDocs is about to abort. Returns a summary."""
        if self.config.strict and self.warnings.get_counts():
            return ""
        self.output.seal()
        size = sum(size for size, _ in self.output.stamps.values())
        self.output.refuse_foreign_files()  # Again, since some may have arrived during the build.
        if self.invocation.before_publishing:
            self.invocation.before_publishing(self.output.staging)
        self.save_ledger()
        self.output.replace()
        if self.preview:  # Most of its files may not be made yet, so it has no size.
            return f"{self.site.summary}. {self.intake_summary}".strip()
        if advice := size_advice(size):
            log.log(logging.INFO if self.config.strict else logging.WARNING, advice)
        return f"{self.site.summary}, {size / 1e6:,.1f} MB. {self.intake_summary}"

    def save_ledger(self) -> None:
        """A ledger only gains addresses, so one saved just before a failure still fits the previous site."""
        content, file = self.site.plan.ledger.encode(), self.project.ledger_file
        if not (self.preview or self.invocation.trial) and not holds(file, content):
            write_atomically(file, content, durable=True)
