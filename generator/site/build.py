"""One build, from reading the sources to replacing the site.

The steps are `prepare`, the engine's own loop, `render` and `publish`. Whatever happens, `close` comes last.
"""

import gc
import logging
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from pathlib import Path

from generator import pipeline
from generator.catalog import Assembly
from generator.exports import markdown_region
from generator.model.live import ISSUE_FORM
from generator.model.problem import Problem
from generator.model.project import Project
from generator.pages.kinds.venues import name_after_venues
from generator.pages.locale.files import load_locale
from generator.pages.outputs import SiteIdentity, built_path
from generator.pages.plan import Site
from generator.reporting.problems import log, report_problems
from generator.reporting.summary import describe_intake, describe_reading, size_advice
from generator.runtime import Workers
from generator.runtime.files import holds, locked, replacing, write_atomically
from generator.runtime.processes import collect_garbage_seldom
from generator.runtime.workers import Progress
from generator.site.loop import Loop
from generator.site.output_folder import OutputFolder, pack_site, refuse_unsafe_archive, sitemap_files
from generator.site.quick_renderer import EngineTheme, QuickRenderer
from generator.site.setup import UNNAMED, SiteSettings
from generator.site.source_tree import SiteTarget, SourceTree


class Build:
    """`check` and the preview each have a subclass, which changes a few of the steps."""

    site: Site
    tree: SourceTree
    loop: Loop
    renderer: QuickRenderer

    def __init__(self, project: Project, settings: SiteSettings, workers: Workers, archive: Path | None = None) -> None:
        """`archive` is a zip file to pack the site into."""
        self.project = project
        self.settings = settings
        self.workers = workers
        self.archive = archive
        self.output = OutputFolder(settings.site_dir)
        self.intake_summary = ""
        self.first_reading = ""  # How the sources were read, if this build is the project's first.
        self.summary = ""  # Set once the build has succeeded.
        self._cleanup = ExitStack()

    @classmethod
    def with_own_workers(
        cls, project: Project, settings: SiteSettings, progress: Progress | None = None, archive: Path | None = None
    ) -> "Build":
        return cls(project, settings, Workers.for_project(project, progress), archive)

    def prepare(self) -> None:
        """Plan the site, and write the files that the engine's loop will build into `output.staging`."""
        self._lock_project()
        self._lock(self.output.lock, self.output.path)
        if self.archive:
            refuse_unsafe_archive(self.archive, self.output.path)
        self.output.prepare()
        self._cleanup.callback(self.output.abandon)
        self._plan_and_survey()
        self.loop = Loop(self.tree, self.site.navigation, self.settings)
        self.tree.remove_unwanted_pages()
        self.tree.write(self.loop.paths)

    def render(self, theme: EngineTheme, loop_addresses: Iterable[str]) -> None:
        """Add what the engine has not built. `loop_addresses` are those of the pages that it has."""
        self.renderer = QuickRenderer(theme)
        self._write_the_rest()
        self.tree.save_records()
        self._write_sitemap(loop_addresses)

    def publish(self) -> None:
        """Put the new site in the old one's place."""
        self.output.seal()
        self.output.refuse_foreign_files()  # Again, since some may have arrived during the build.
        with ExitStack() as after_the_swap:
            if self.archive:
                partial = after_the_swap.enter_context(replacing(self.archive))
                pack_site(self.output.staging, partial, self.archive)
            # A ledger only gains addresses, so one that is saved just before a failure still fits the old site.
            self._save_ledger()
            self.output.replace()
        self.summary = self._summarise()

    def generate(self) -> None:
        """In place of all the steps above: write the whole of site_src/, and no HTML."""
        self._lock_project()
        self._plan_and_survey()
        self.tree.write()
        self.tree.remove_unwanted()
        self.tree.save_records()
        self._save_ledger()
        self.summary = f"{self.site.summary}. {self.intake_summary}"

    def close(self) -> None:
        """Stop the workers, clear up an unfinished site and free the locks."""
        self._cleanup.close()

    def report(self, problems: list[Problem]) -> None:
        """Show problems, and stop if they are too serious to go on."""
        for problem in problems:
            if problem.severity == "note":  # Such as a retired address, which only this build knows of.
                log.info(f"note: {problem}")
        report_problems(problems, self.settings.strict)

    def plan(self, project: Project) -> Site:
        """Work out every page from the sources, and write nothing."""
        language = self.settings.language
        locale = load_locale(project, language)
        if locale.language == "en" and not language.lower().startswith("en"):
            log.info(f"The interface is in English, since it has no '{language}' yet. See docs/languages.md to add it.")
        assembly = self._read_papers(project)
        self.intake_summary = describe_intake(assembly.accounts)
        name = self.settings.name
        if name == UNNAMED and not project.config_file:
            name = name_after_venues(assembly.papers)
        repository = self.settings.repository if project.options.suggestions else ""
        identity = SiteIdentity(name, self.settings.url, locale, repository, (project.root / ISSUE_FORM).is_file())
        site = pipeline.plan_site(assembly, project, identity, self.settings.docs_dir, self.workers)
        self.report(site.problems)
        return site

    def _lock_project(self) -> None:
        self._lock(self.project.work_dir / "lock", self.project.root)

    def _lock(self, file: Path, guarded: Path) -> None:
        self._cleanup.enter_context(locked(file, lambda: log.info(f"Waiting for another build of {guarded}")))

    def _plan_and_survey(self) -> None:
        """Plan the site, and see which files in site_src/ are ours and which the owner's."""
        self._cleanup.callback(self.workers.close)  # They must have stopped writing before anything is cleared up.
        self._relax_garbage_collection()
        self.site = self._current_site()
        self._refresh_readme()
        self.tree = SourceTree(self.settings.docs_dir, self.site.plan)
        self.report(self.tree.problems())
        for path in sorted(set(self.tree.displaced.values()) - {"index.md"}):
            log.info(f"Your own {path} is used in place of the generated one. If you did not mean that, rename it.")

    def _relax_garbage_collection(self) -> None:
        self._cleanup.callback(gc.set_threshold, *gc.get_threshold())
        self._cleanup.callback(gc.freeze)  # The process is about to end, and need not look for garbage first.
        collect_garbage_seldom()

    def _current_site(self) -> Site:
        return self.plan(self.project)

    def _read_papers(self, project: Project) -> Assembly:
        assembly = pipeline.take_in(project, self.workers)
        report_problems(assembly.problems, self.settings.strict)
        if not (project.ledger_file.exists() or project.published_ledger_file.exists()):
            self.first_reading = describe_reading(assembly.accounts)
        return assembly

    def _refresh_readme(self) -> None:
        """This comes before the engine's loop, since the file may be one of the owner's pages."""
        if self.site.readme:
            markdown_region.refresh(self.project, self.site.readme)

    def _write_the_rest(self) -> None:
        target = SiteTarget(self.renderer, str(self.output.staging), str(self.output.path), self.loop.paths)
        self.tree.write(target=target)
        self.tree.remove_unwanted()

    def _write_sitemap(self, loop_addresses: Iterable[str]) -> None:
        others = [built_path(path) for path in self.tree.generated - self.loop.paths if path.endswith(".md")]
        for name, text in sitemap_files(self.settings.url, [*loop_addresses, *others]).items():
            file = self.output.staging / name
            if not file.exists():  # The owner may have their own.
                file.write_bytes(text.encode())

    def _save_ledger(self) -> None:
        content = self.site.plan.ledger.encode()
        if not holds(self.project.ledger_file, content):
            write_atomically(self.project.ledger_file, content, durable=True)
        if self.first_reading:
            log.info(self.first_reading)

    def _summarise(self) -> str:
        size = sum(size for size, _ in self.output.stamps.values())
        advice = size_advice(size)
        if advice:
            log.log(logging.INFO if self.settings.strict else logging.WARNING, advice)
        return f"{self.site.summary}, {size / 1e6:,.1f} MB. {self.intake_summary}"


StartBuild = Callable[[Project, SiteSettings], Build]  # How an engine gets the build that it is to take part in.
