"""Every write and delete in site_src/. Whatever the owner put there is left alone."""

import shutil
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from generator.model.problem import InputError, Problem
from generator.pages import front_matter
from generator.pages.markdown_pages import MarkdownRenderer
from generator.pages.outputs import MarkdownPage, Output
from generator.pages.plan import SitePlan
from generator.runtime.files import Stamp, stamp, stamps_in, write_file
from generator.runtime.workers import BATCH
from generator.site.inventory import INVENTORY, add_to_inventory, write_inventory
from generator.site.ownership import Author, Ownership, ignore_generated, refuse_case_clashes


class PendingFile:
    def __init__(self, output: Output, renderer: MarkdownRenderer) -> None:
        self.path, self.key = output.path, renderer.key_of(output)
        self._make, self._renderer = output.make, renderer

    @cached_property
    def content(self) -> bytes | MarkdownPage | Path:
        return self._make()

    @cached_property
    def markdown(self) -> str:
        """A page's, without its front matter."""
        assert isinstance(self.content, MarkdownPage)
        return self._renderer.render(self.content)

    def source(self) -> bytes | Path:
        """What goes into site_src/."""
        if isinstance(content := self.content, MarkdownPage):
            return b"%b\n%b" % (front_matter.dump(content.values), self.markdown.encode())
        return content


def write_drafts(
    drafts: Sequence[PendingFile], form: Callable[[PendingFile], bytes | Path], files: Iterable[str]
) -> list[Stamp]:
    """Each step is done for all of them in turn. Its code then stays in the processor's cache, which saves a fifth."""
    for draft in drafts:
        _ = draft.content
    contents = list(map(form, drafts))
    return [
        stamp(shutil.copyfile(content, file)) if isinstance(content, Path) else write_file(file, content)
        for content, file in zip(contents, files, strict=True)
    ]


Builder = Callable[
    [list[PendingFile]], dict[str, Stamp]
]  # Puts files into the site, other than those that MkDocs does.
_FILES_AT_ONCE = 100


class Written(NamedTuple):
    path: str
    key: bytes
    source: Stamp
    built: Stamp | None


class SourceTree:
    def __init__(self, folder: Path, plan: SitePlan) -> None:
        self.folder, self.plan = folder, plan
        self.renderer = MarkdownRenderer(plan.project)
        self.ownership = Ownership(folder, is_private=not plan.project.config_file)
        present = stamps_in(folder)
        present.pop(INVENTORY, None)
        known: dict[str, tuple[bytes, Stamp]] = plan.workers.cache.load("site-src")
        # The files that are as we left them, with the key of what each holds.
        self.intact = {path: state for path, state in known.items() if present.get(path) == state[1]}
        authors = {path: self.ownership.author_of(path) for path in present.keys() - self.intact.keys()}
        self.edited = {path for path, author in authors.items() if author is Author.BOTH}
        # Changed copies of files that the site no longer has. They are neither deleted nor published.
        self.withheld = self.edited - plan.bundle_of.keys()
        self._refuse_edited_pages()
        self.owned = {path for path, author in authors.items() if author is not Author.PAPERINDEX} - self.withheld
        self.ours = present.keys() - self.owned - self.withheld  # Whether or not this build wants them.
        self._settle_claims()
        # The owner's files that stand where we would have written one, by the path of ours.
        self.displaced = {path: rival for path in plan.bundle_of if self.owned and (rival := self.rival_of(path))}
        self.generated = plan.bundle_of.keys() - self.displaced.keys()  # The index's shards join once they are made.
        self.written: set[str] = set()  # Those that this build has brought up to date.
        refuse_case_clashes(folder, self.generated, self.owned)

    def _refuse_edited_pages(self) -> None:
        if pages := sorted(path for path in self.edited - self.withheld if path.endswith(".md")):
            others = f", as have {len(pages) - 1:,} more" if len(pages) > 1 else ""
            message = (
                f"this generated page has been edited{others}, and a build would overwrite that. To keep your "
                "version, delete this line. To go back to the generated page, delete the file. "
                f"To change a paper, edit its source or {self.plan.project.corrections_name}"
            )
            raise InputError(f"{self.folder.name}/{pages[0]}", 2, message)

    def problems(self) -> list[Problem]:
        message = (
            "this generated file has been changed, and the site no longer has it, so it is not published. "
            "Delete it, or rename it to publish it as your own"
        )
        return [Problem(f"{self.folder.name}/{path}", None, message) for path in sorted(self.withheld)]

    def _settle_claims(self) -> None:
        """A file that only looks like the owner's becomes ours again, if it is a copy of what we would write."""
        for path in sorted(filter(self.ownership.is_doubtful, self.owned)):
            if output := self.plan.output_at(path):
                self.ownership.demand_copy(output)
                self.owned.remove(path)
                self.ours.add(path)

    def rival_of(self, path: str) -> str | None:
        """The owner's file that has this address. In the site, new.md and new.html are one."""
        stem, _, suffix = path.rpartition(".")
        twin = {"md": f"{stem}.html", "html": f"{stem}.md"}.get(suffix)
        return path if path in self.owned else twin if twin in self.owned else None

    def write(self, only: Collection[str] | None = None, builder: Builder | None = None) -> list[Written]:
        """Bring these files up to date, or all. The worker that writes a file also hands it to the builder."""
        plan = self.plan
        numbers = range(len(plan.bundles)) if only is None else sorted({plan.bundle_of[path] for path in only})
        if not self.ownership.has_inventory:
            write_inventory(self.folder, self.ours)
            self.ownership.has_inventory = True
        for parent in {path.rpartition("/")[0] for path in (self.generated if only is None else only)}:
            (self.folder / parent).mkdir(parents=True, exist_ok=True)
        job = _Job(plan, self.folder, self.renderer, self.intact, set(self.displaced), only, builder)
        work = sum(plan.bundles[number].work for number in numbers)
        written = plan.workers.map_batches("Writing pages", job, list(self._batches(numbers)), work)
        for path, key, source, _ in written:
            if self.intact.get(path) != (key, source):
                self.intact[path], self.ownership.checksums[path] = (key, source), None
        for paths in (self.written, self.generated, self.ours):
            paths.update(each.path for each in written)
        return written

    def _batches(self, numbers: Iterable[int]) -> Iterator[list[int]]:
        """Long batches come first, so that no worker starts one while the others finish."""
        bundles, teams = self.plan.bundles, defaultdict[str | int, list[int]](list)
        for number in numbers:
            teams[bundles[number].team or number].append(number)
        works = [(sum(bundles[number].work for number in team), team) for team in teams.values()]
        batch, total = [], 0
        for work, team in sorted(works, key=lambda each: -max(each[0], BATCH)):
            batch += team
            if (total := total + work) >= BATCH:
                yield batch
                batch, total = [], 0
        if batch:
            yield batch

    def remove_unwanted_pages(self) -> None:
        """MkDocs would take one for a rival of the owner's file at its address."""
        self._remove({path for path in self.ours - self.generated if path.endswith((".md", ".html"))})

    def remove_unwanted(self) -> None:
        """Call once everything has been written."""
        self._remove(self.ours - self.generated)

    def _remove(self, paths: set[str]) -> None:
        for path in paths:
            (self.folder / path).unlink()
        self.ours -= paths

    def save_record(self) -> None:
        for path in self.ours:
            self.ownership.note(path)
        write_inventory(self.folder, self.ours | self.edited, self.ownership.checksums)
        self.plan.workers.cache.save("site-src", {path: self.intact[path] for path in self.intact if path in self.ours})
        ignore_generated(self.folder, self.plan.project.root, self.ours | self.withheld, self.owned)


@dataclass
class _Job:
    plan: SitePlan
    folder: Path
    renderer: MarkdownRenderer
    intact: dict[str, tuple[bytes, Stamp]]
    displaced: set[str]
    only: Collection[str] | None
    builder: Builder | None

    def __call__(self, numbers: list[int]) -> list[Written]:
        outputs = [
            output
            for number in numbers
            for output in self.plan.bundles[number].outputs()
            if output.path not in self.displaced and (self.only is None or output.path in self.only)
        ]
        parts = (outputs[start : start + _FILES_AT_ONCE] for start in range(0, len(outputs), _FILES_AT_ONCE))
        return [
            written for part in parts for written in self._write([PendingFile(each, self.renderer) for each in part])
        ]

    def _write(self, drafts: list[PendingFile]) -> list[Written]:
        stale = {draft.path: draft for draft in drafts if self.intact.get(draft.path, (None,))[0] != draft.key}
        # Listed before they are written, so that a build killed halfway leaves no file that looks like the owner's.
        add_to_inventory(self.folder, stale)
        stamps = write_drafts(list(stale.values()), PendingFile.source, (f"{self.folder}/{path}" for path in stale))
        sources = dict(zip(stale, stamps, strict=True))
        built = self.builder(drafts) if self.builder else {}
        return [
            Written(draft.path, draft.key, sources.get(draft.path) or self.intact[draft.path][1], built.get(draft.path))
            for draft in drafts
        ]
