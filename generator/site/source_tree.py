"""Every write and delete in site_src/. The worker that writes a file there also puts its built form into the site."""

import shutil
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from generator.model.problem import InputError, Problem
from generator.pages import front_matter
from generator.pages.markdown_pages import MarkdownRenderer
from generator.pages.outputs import MarkdownPage, Output, built_path
from generator.pages.plan import SitePlan
from generator.runtime.files import Stamp, link_or_copy, stamp, stamps_in, write_file
from generator.runtime.inventory import INVENTORY, add_to_inventory, write_inventory
from generator.runtime.workers import BATCH
from generator.site.ownership import Ownership, Provenance, checksum_of, ignore_generated, refuse_case_clashes
from generator.site.quick_renderer import QuickRenderer

_RECORDS = "files"  # The name of the cache's table of file records.
_FILES_AT_ONCE = 100

# What a build remembers of a file: the key of its content, and its stamp in site_src/. Then, if it was put into the
# site, the key of the theme that it was rendered with, and its stamp there. The cache holds only plain tuples.
FileRecord = tuple[bytes, Stamp, tuple[bytes, Stamp] | None]


class PendingFile:
    """An output on its way to site_src/ and to the site. It is made once for both, and only if one of them needs it."""

    def __init__(self, output: Output, renderer: MarkdownRenderer) -> None:
        self.path = output.path
        self.key = renderer.key_of(output)
        self._make = output.make
        self._renderer = renderer

    @cached_property
    def content(self) -> bytes | MarkdownPage | Path:
        return self._make()

    @cached_property
    def markdown(self) -> str:
        """A page's Markdown, without its front matter."""
        assert isinstance(self.content, MarkdownPage)
        return self._renderer.render(self.content)

    def source(self) -> bytes | Path:
        """What goes into site_src/."""
        if isinstance(self.content, MarkdownPage):
            return b"%b\n%b" % (front_matter.dump(self.content.values), self.markdown.encode())
        return self.content

    def built(self, renderer: QuickRenderer) -> bytes | Path:
        """What goes into the site."""
        if isinstance(self.content, MarkdownPage):
            return renderer.html(self.path, self.content, self.markdown)
        return self.content


def put_file(file: str, content: bytes | Path) -> Stamp:
    """Write the bytes, or copy the file at the path."""
    if isinstance(content, Path):
        return stamp(shutil.copyfile(content, file))
    return write_file(file, content)


class SiteTarget(NamedTuple):
    """Where built files go. The folders are text, since making a Path for each file would cost more than its link."""

    renderer: QuickRenderer
    folder: str
    previous: str  # The last build's site, from which unchanged files are hard-linked.
    done: Collection[str]  # The files that the engine has already built.


class SourceTree:
    def __init__(self, folder: Path, plan: SitePlan) -> None:
        self.folder = folder
        self.plan = plan
        self.renderer = MarkdownRenderer(plan.project)
        self.ownership = Ownership(folder, is_private=not plan.project.config_file)

        present = stamps_in(folder)
        present.pop(INVENTORY, None)
        remembered: dict[str, FileRecord] = plan.workers.cache.load(_RECORDS)
        # The records of the files that are as we left them. Only the other files need a closer look.
        self.records = {path: record for path, record in remembered.items() if present.get(path) == record[1]}
        provenances = {path: self.ownership.provenance_of(path) for path in present.keys() - self.records.keys()}

        self.edited = {path for path, found in provenances.items() if found is Provenance.EDITED}
        # Edited files that the site no longer has. They are neither deleted nor published.
        self.withheld = self.edited - plan.bundle_of.keys()
        self._refuse_edited_pages()
        self.owned = {path for path, found in provenances.items() if found is not Provenance.GENERATED} - self.withheld
        self.ours = present.keys() - self.owned - self.withheld  # Whether or not this build wants them.
        self._take_back_copies()

        # The owner's files that stand where we would have written one, by the path of ours.
        self.displaced = {ours: path for path in self.owned for ours in _rivals(path) if ours in plan.bundle_of}
        self.generated = plan.bundle_of.keys() - self.displaced.keys()  # The index's shards join once they are made.
        refuse_case_clashes(folder, self.generated, self.owned)

    def _refuse_edited_pages(self) -> None:
        pages = sorted(path for path in self.edited - self.withheld if path.endswith(".md"))
        if not pages:
            return
        others = f", as have {len(pages) - 1:,} more" if len(pages) > 1 else ""
        message = (
            f"this generated page has been edited{others}, and a build would overwrite that. To keep your "
            "version, delete this line. To go back to the generated page, delete the file. "
            f"To change a paper, edit its source or {self.plan.project.corrections_name}"
        )
        raise InputError(f"{self.folder.name}/{pages[0]}", 2, message)

    def _take_back_copies(self) -> None:
        """A file that only looks like the owner's becomes ours again, if it is a copy of what we would write."""
        for path in sorted(filter(self.ownership.is_doubtful, self.owned)):
            output = self.plan.output_at(path)
            if output:
                self.ownership.demand_copy(output)
                self.owned.remove(path)
                self.ours.add(path)

    def problems(self) -> list[Problem]:
        message = (
            "this generated file has been changed, and the site no longer has it, so it is not published. "
            "Delete it, or rename it to publish it as your own"
        )
        return [Problem(f"{self.folder.name}/{path}", None, message) for path in sorted(self.withheld)]

    def is_owners_place(self, path: str) -> bool:
        """Whether one of the owner's files has this file's address."""
        return not self.owned.isdisjoint(_rivals(path))

    def write(self, only: Collection[str] | None = None, target: SiteTarget | None = None) -> None:
        """Bring these files up to date, or all. With a target, also put them into the site."""
        plan = self.plan
        if not self.ownership.has_inventory:
            write_inventory(self.folder, self.ours)
            self.ownership.has_inventory = True
        paths = self.generated if only is None else only
        for parent in {path.rpartition("/")[0] for path in paths}:
            (self.folder / parent).mkdir(parents=True, exist_ok=True)
            if target:
                Path(target.folder, parent).mkdir(parents=True, exist_ok=True)

        numbers = sorted({plan.bundle_of[path] for path in paths if path in plan.bundle_of})
        work = sum(plan.bundles[number].work for number in numbers)
        job = _Writer(plan, self.folder, self.renderer, self.records, set(self.displaced), only, target)
        for path, record, checksum in plan.workers.map_batches("Writing pages", job, self._batches(numbers), work):
            self.records[path] = record
            self.generated.add(path)
            self.ours.add(path)
            if checksum is not None:
                self.ownership.checksums[path] = checksum

    def _batches(self, numbers: Iterable[int]) -> list[list[int]]:
        """Share bundles into batches. Long ones come first, so that no worker starts one while the others finish."""
        bundles = self.plan.bundles
        groups: dict[str | int, list[int]] = defaultdict(list)
        for number in numbers:
            groups[bundles[number].group or number].append(number)
        weighed = [(sum(bundles[number].work for number in group), group) for group in groups.values()]
        weighed.sort(key=lambda each: max(each[0], BATCH), reverse=True)

        batches: list[list[int]] = []
        room = 0
        for work, group in weighed:
            if room <= 0:
                batches.append([])
                room = BATCH
            batches[-1] += group
            room -= work
        return batches

    def remove_unwanted_pages(self) -> None:
        """Call before the engine's loop, which would take one for a rival of the owner's file at its address."""
        self._remove({path for path in self.ours - self.generated if path.endswith((".md", ".html"))})

    def remove_unwanted(self) -> None:
        """Call once everything has been written."""
        self._remove(self.ours - self.generated)

    def _remove(self, paths: set[str]) -> None:
        for path in paths:
            (self.folder / path).unlink()
            self.records.pop(path, None)
        self.ours -= paths

    def save_records(self) -> None:
        """Save the inventory, the cache's record of each file, and the list that keeps them out of git."""
        for path in self.ours:
            self.ownership.note(path)
        write_inventory(self.folder, self.ours | self.edited, self.ownership.checksums)
        self.plan.workers.cache.save(_RECORDS, self.records)
        ignore_generated(self.folder, self.plan.project.root, self.ours | self.withheld, self.owned)


def _rivals(path: str) -> Iterator[str]:
    """The files that share this one's address, itself included. In the site, new.md and new.html are one."""
    yield path
    stem, _, suffix = path.rpartition(".")
    if suffix in ("md", "html"):
        yield f"{stem}.html" if suffix == "md" else f"{stem}.md"


@dataclass
class _Writer:
    """A worker's job. For each file it gives the new record, and if it wrote the file in site_src/, its checksum."""

    plan: SitePlan
    folder: Path
    renderer: MarkdownRenderer
    records: dict[str, FileRecord]
    displaced: set[str]
    only: Collection[str] | None
    target: SiteTarget | None

    def __call__(self, numbers: list[int]) -> list[tuple[str, FileRecord, str | None]]:
        outputs = [output for number in numbers for output in self.plan.bundles[number].outputs()]
        outputs = [output for output in outputs if self._is_wanted(output.path)]
        results = []
        # Each step is done for many files in turn. Its code then stays in the processor's cache, which saves a fifth.
        for start in range(0, len(outputs), _FILES_AT_ONCE):
            files = [PendingFile(output, self.renderer) for output in outputs[start : start + _FILES_AT_ONCE]]
            records = {file.path: self.records[file.path] for file in files if self._is_current(file)}
            checksums = self._write_sources([file for file in files if file.path not in records], records)
            if self.target:
                self._put_into_site([file for file in files if file.path not in self.target.done], records, self.target)
            results += [(path, record, checksums.get(path)) for path, record in records.items()]
        return results

    def _is_wanted(self, path: str) -> bool:
        return path not in self.displaced and (self.only is None or path in self.only)

    def _is_current(self, file: PendingFile) -> bool:
        return file.path in self.records and self.records[file.path][0] == file.key

    def _write_sources(self, files: list[PendingFile], records: dict[str, FileRecord]) -> dict[str, str]:
        """Write into site_src/, and add to `records`. Gives the checksums, which are empty for copied files."""
        # Listed before they are written, so that a build killed halfway leaves no file that looks like the owner's.
        add_to_inventory(self.folder, [file.path for file in files])
        for file in files:
            _ = file.content
        contents = [file.source() for file in files]
        checksums = {}
        for file, content in zip(files, contents, strict=True):
            records[file.path] = file.key, put_file(f"{self.folder}/{file.path}", content), None
            checksums[file.path] = "" if isinstance(content, Path) else checksum_of(file.path, content)
        return checksums

    def _put_into_site(self, files: list[PendingFile], records: dict[str, FileRecord], target: SiteTarget) -> None:
        changed = [file for file in files if not _link_from_previous_site(file.path, records[file.path], target)]
        contents = [file.built(target.renderer) for file in changed]
        for file, content in zip(changed, contents, strict=True):
            in_site = put_file(f"{target.folder}/{built_path(file.path)}", content)
            key, in_source, _ = records[file.path]
            records[file.path] = key, in_source, (_theme_key(file.path, target), in_site)


def _theme_key(path: str, target: SiteTarget) -> bytes:
    return target.renderer.key if path.endswith(".md") else b""


def _link_from_previous_site(path: str, record: FileRecord, target: SiteTarget) -> bool:
    """False if that site's file is out of date or damaged, or if the engine has put a theme's file in its place."""
    if record[2] is None:
        return False
    address = built_path(path)
    old = f"{target.previous}/{address}"
    return record[2] == (_theme_key(path, target), stamp(old)) and link_or_copy(old, f"{target.folder}/{address}")
