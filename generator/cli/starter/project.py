"""Copying templates/project/ into a folder."""

import json
import os
from pathlib import Path

from generator.cli.starter.origin import Origin, installed_origin
from generator.runtime.files import list_files
from generator.runtime.resources import TEMPLATES

WORKFLOW = ".github/workflows/pages.yml"
_UNSET_SOURCE = 'PAPERINDEX_SOURCE: ""'


def start_project(folder: Path, origin: Origin | None = None) -> str:
    """Returns what to tell the user."""
    origin = origin or installed_origin()
    files = _starter_files(origin)
    if any((folder / "papers").glob("*")):  # Invented papers have no place among real ones.
        files = {path: content for path, content in files.items() if not path.startswith("papers/")}
    lines = []
    for path, content in files.items():
        target = folder / path
        if os.path.lexists(target):
            lines.append(f"kept     {target}")
            continue
        target.parent.mkdir(parents=True, exist_ok=True)
        with target.open("xb") as file:
            file.write(content)
        lines.append(f"created  {target}")
    lines.append(f"\nPut your lists in {folder / 'papers'}, then run `paperindex serve` in {folder.resolve().name}.")
    if not origin.requirement:
        lines.append(
            f"Before you publish, fill in PAPERINDEX_SOURCE in {WORKFLOW}: "
            "this copy of paperindex came from a place that GitHub cannot reach."
        )
    return "\n".join(lines)


def _starter_files(origin: Origin) -> dict[str, bytes]:
    source = TEMPLATES / "project"
    # Stored without their dots, so that they have no effect on our own repository.
    files = {
        ("." if Path(path).parts[0] in ("github", "gitignore") else "") + path: (source / path).read_bytes()
        for path in sorted(list_files(source))
    }
    setting = f"PAPERINDEX_SOURCE: {json.dumps(origin.requirement)}"
    files[WORKFLOW] = files[WORKFLOW].replace(_UNSET_SOURCE.encode(), setting.encode())
    if origin.wheel:
        files[origin.requirement.removeprefix("./")] = origin.wheel.read_bytes()
    return files
