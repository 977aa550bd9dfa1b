"""Every write and delete in site_src/. Whatever the owner put there is left alone."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from generator.config import Project
from generator.pages import front_matter
from generator.pages.markdown_pages import PageRenderer
from generator.pages.outputs import MarkdownPage, Output
from generator.work import Workers, digest
from generator.work.files import Stamp, is_partial, list_files, stamp, write_file
from generator.work.inventory import INVENTORY, read_inventory, write_inventory


@dataclass
class SourceTree:
    folder: Path
    generated: dict[str, bytes]  # Path -> a key that changes with its content.
    owned: list[str]  # The owner's files.


def write_sources(outputs: Iterable[Output], folder: Path, project: Project, workers: Workers) -> SourceTree:
    renderer = PageRenderer(project)
    wanted = _by_path(outputs)
    keys = {path: digest(output.key, renderer.digest) for path, output in wanted.items()}
    known: dict[str, tuple[bytes, Stamp]] = workers.cache.load("site-src")
    present = {path: stamp(f"{folder}/{path}") for path in list_files(folder) if path != INVENTORY}
    listed = read_inventory(folder)
    private = not project.config_file  # The folder is then one of our working files.

    def is_ours(path: str) -> bool:
        if (path in known and known[path][1] == present[path]) or is_partial(path):
            return True
        if private and (listed is None or path in listed):
            return True
        if path.endswith(".md"):
            return _is_marked(folder / path, may_be_cut_short=path in (listed or ()))
        return path in (wanted if listed is None else listed)

    owned = {path for path in present if not is_ours(path)}
    generated = {path: key for path, key in keys.items() if path not in owned}
    obsolete = present.keys() - owned - generated.keys()
    stale = [path for path, key in generated.items() if known.get(path) != (key, present.get(path))]

    # Listed before they exist, so that a build killed halfway leaves no file that looks like the owner's.
    write_inventory(folder, [*generated, *obsolete])
    for parent in {path.rpartition("/")[0] for path in stale}:
        (folder / parent).mkdir(exist_ok=True)
    write, pages = _Write(folder, renderer), [path for path in stale if path.endswith(".md")]
    stamps = workers.map("Writing Markdown", write, pages, prepare=lambda path: (path, wanted[path].make()))
    present.update(zip(pages, stamps, strict=True))
    present.update((path, write((path, wanted[path].make()))) for path in stale if not path.endswith(".md"))
    for path in obsolete:
        (folder / path).unlink()
    if obsolete:
        write_inventory(folder, generated)
    workers.cache.save("site-src", {path: (key, present[path]) for path, key in generated.items()})
    return SourceTree(folder, generated, sorted(owned))


def _by_path(outputs: Iterable[Output]) -> dict[str, Output]:
    wanted: dict[str, Output] = {}
    for output in outputs:
        path = output.path
        if path.startswith("/") or "\\" in path or (".." in path and ".." in PurePosixPath(path).parts):
            raise ValueError(f"{path} is outside the site")
        if wanted.setdefault(path, output) is not output:
            raise ValueError(f"{path} would be written twice")
    return wanted


def _is_marked(page: Path, may_be_cut_short: bool) -> bool:
    with page.open(encoding="utf-8-sig", errors="replace") as text:
        start = text.read(len(front_matter.OPENING))
    return front_matter.OPENING.startswith(start) if may_be_cut_short else start == front_matter.OPENING


@dataclass
class _Write:
    folder: Path
    renderer: PageRenderer

    def __call__(self, item: tuple[str, bytes | MarkdownPage]) -> Stamp:
        path, content = item
        data = content if isinstance(content, bytes) else self.renderer.render(content)
        return write_file(f"{self.folder}/{path}", data)
