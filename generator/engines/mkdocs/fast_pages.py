"""Putting the generated files into the site, from the worker that writes them or from the previous site."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from generator.engines.mkdocs.page_builder import PageBuilder
from generator.pages.outputs import built_path
from generator.runtime.files import Stamp, link_or_copy, stamp
from generator.site.source_tree import PendingFile, SourceTree, write_drafts


def build_generated(
    tree: SourceTree, pages: PageBuilder, in_loop: Collection[str], previous: Path, memory: str
) -> None:
    """Write every file, and build those that MkDocs has not. `memory` names the cache of what the previous site has."""
    cache, site_dir = tree.plan.workers.cache, pages.settings["site_dir"]
    for folder in {source.rpartition("/")[0] for source in tree.generated if source not in in_loop}:
        Path(site_dir, folder).mkdir(parents=True, exist_ok=True)
    job = _SiteFiles(pages, pages.key(), in_loop, cache.load(memory), str(previous), site_dir)
    is_written = tree.generated <= tree.written  # As when MkDocs has had every page.
    written = tree.write(tree.generated.difference(in_loop) if is_written else None, job)
    cache.save(memory, {path: (job.key_of(path, key), built) for path, key, _, built in written if built})


@dataclass
class _SiteFiles:
    pages: PageBuilder
    pages_key: bytes
    in_loop: Collection[str]
    known: dict[str, tuple[bytes, Stamp]]  # What the previous site has.
    previous: str
    site_dir: str

    def key_of(self, path: str, key: bytes) -> bytes:
        return key + self.pages_key if path.endswith(".md") else key

    def __call__(self, drafts: list[PendingFile]) -> dict[str, Stamp]:
        ours = [draft for draft in drafts if draft.path not in self.in_loop]
        kept = {draft.path: seen for draft in ours if (seen := self._carry_over(draft))}
        changed = {draft.path: draft for draft in ours if draft.path not in kept}
        files = (f"{self.site_dir}/{built_path(path)}" for path in changed)
        return kept | dict(zip(changed, write_drafts(list(changed.values()), self.pages.built, files), strict=True))

    def _carry_over(self, draft: PendingFile) -> Stamp | None:
        """Take the previous site's file, if it is still right."""
        key, seen = self.known.get(draft.path, (None, None))
        if key != self.key_of(draft.path, draft.key):
            return None
        address = built_path(draft.path)
        old, new = f"{self.previous}/{address}", f"{self.site_dir}/{address}"
        # MkDocs may have put a file of the theme's there, and ours takes its place.
        return seen if stamp(old) == seen and link_or_copy(old, new) else None
