"""Copying templates/project/ into a folder, with an example from templates/examples/ or the folder's own list."""

import json
import os
import re
from pathlib import Path
from textwrap import indent

from generator.cli.starter.adoption import adoptable_readme
from generator.cli.starter.origin import Origin, installed_origin
from generator.readers.formats.markdown_list.preface import site_settings
from generator.runtime.files import list_files
from generator.runtime.resources import TEMPLATES

WORKFLOW = ".github/workflows/pages.yml"
CONFIG = "mkdocs.yml"
_EXAMPLE_OPTIONS = "options.yml"  # Of an example: what takes the place of `sources` in mkdocs.yml.
_SOURCES = re.compile(r"(?m)^      # Files, folders or globs.*\n      sources:\n(?:        .*\n)+")

Files = dict[str, bytes]


def start_project(folder: Path, origin: Origin | None = None, purpose: str | None = None) -> str:
    """Returns what to tell the user."""
    origin = origin or installed_origin()
    files = _files_in(TEMPLATES / "project")
    _set(files, WORKFLOW, "PAPERINDEX_SOURCE", origin.requirement)
    if origin.wheel:
        files[origin.requirement.removeprefix("./")] = origin.wheel.read_bytes()

    # Invented papers have no place among real ones.
    has_papers = any((folder / "papers").glob("*"))
    readme = adoptable_readme(folder) if purpose in (None, "list") else None
    if has_papers or readme or purpose:
        files = {path: content for path, content in files.items() if not path.startswith("papers/")}
    advice = f"Put your lists in {folder / 'papers'}"
    if readme:
        _adopt(files, readme, has_papers)
        advice = f"{readme.name} is the site's source. Run `paperindex check` to see how it is read"
    elif purpose and not has_papers:
        files |= _files_in(TEMPLATES / "examples" / purpose)
        _set_sources(files, files.pop(_EXAMPLE_OPTIONS).decode())
        advice = f"The papers in {folder / 'papers'} are invented. Replace them with yours"

    lines = [_write(folder / path, content) for path, content in files.items()]
    lines.append(f"\n{advice}, then run `paperindex serve` in {folder.resolve().name}.")
    return "\n".join([*lines, *_loose_ends(folder, files, origin)])


def _files_in(source: Path) -> Files:
    # Stored without their dots, so that they have no effect on our own repository.
    return {
        ("." if Path(path).parts[0] in ("github", "gitignore") else "") + path: (source / path).read_bytes()
        for path in sorted(list_files(source))
    }


def _adopt(files: Files, readme: Path, has_papers: bool) -> None:
    _set_sources(files, f"sources:\n  - {readme.name}\n" + "  - papers\n" * has_papers)
    for name, value in site_settings(readme).items():
        _set(files, CONFIG, name, value)
    del files["site_src/index.md"]  # The README's opening paragraph is the welcome.


def _set(files: Files, path: str, name: str, value: str) -> None:
    quoted = json.dumps(value, ensure_ascii=False)
    files[path] = re.sub(rf"(?m)^( *{name}:).*", lambda line: f"{line[1]} {quoted}", files[path].decode()).encode()


def _set_sources(files: Files, options: str) -> None:
    files[CONFIG] = _SOURCES.sub(lambda _: indent(options, " " * 6), files[CONFIG].decode()).encode()


def _write(target: Path, content: bytes) -> str:
    if os.path.lexists(target):
        return f"kept     {target}"
    target.parent.mkdir(parents=True, exist_ok=True)
    with target.open("xb") as file:
        file.write(content)
    return f"created  {target}"


def _loose_ends(folder: Path, files: Files, origin: Origin) -> list[str]:
    """What the owner must add to files that were kept, or that we could not fill in."""

    def text(path: str) -> str:
        return (folder / path).read_text("utf-8", "replace") if (folder / path).is_file() else ""

    notes = []
    wanted = [line for line in files[".gitignore"].decode().splitlines() if line.startswith("/")]
    if missing := [line for line in wanted if line not in text(".gitignore").split()]:
        notes.append("Add these lines to your .gitignore:\n" + indent("\n".join(missing), "    "))
    if "paperindex" not in text(CONFIG):
        notes.append(f"Your {CONFIG} does not use paperindex yet: add it under 'plugins', with its 'sources'.")
    if "paperindex" not in text(WORKFLOW):
        notes.append(f"Your {WORKFLOW} does not run paperindex. To get ours, rename yours and run `init` again.")
    elif not origin.requirement:
        notes.append(
            f"Before you publish, fill in PAPERINDEX_SOURCE in {WORKFLOW}: "
            "this copy of paperindex came from a place that GitHub cannot reach."
        )
    return notes
