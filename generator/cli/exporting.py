"""The `export` command."""

import errno
import sys
from dataclasses import replace
from pathlib import Path

from generator import exports, pipeline
from generator.engines.mkdocs.config_file import find_setup
from generator.model.options import CitationKeys
from generator.reporting import summary
from generator.reporting.console import Console, silence
from generator.reporting.problems import report_problems
from generator.runtime import Workers


def export(
    console: Console, sources: tuple[str, ...], format_name: str, keys: CitationKeys | None, strict: bool
) -> None:
    project = find_setup(Path.cwd(), sources).project
    if keys:
        project = replace(project, options=replace(project.options, citation_keys=keys))
    with Workers.for_project(project, console.progress, keeps_results=False) as workers:
        assembly = pipeline.take_in(project, workers)
        report_problems(assembly.problems, strict)
        catalog, _ = pipeline.make_catalog(assembly, project, workers)
    console.clear()
    try:
        sys.stdout.buffer.writelines(piece.encode() for piece in exports.FORMATS[format_name].write(catalog))
        sys.stdout.buffer.flush()
    except OSError as error:  # As in `| head`.
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # Windows gives the second.
            raise
        silence(sys.stdout)
        return
    console.say(f"Papers exported: {len(catalog.papers):,}. {summary.describe_intake(assembly.accounts)}")
