"""Lists of papers in the owner's pages, each asked for by a comment: <!-- paperindex/list {year: 2024} -->

Markdown passes a comment through, and escapes one in a block of code. So the comments are looked for in the HTML.
"""

import re
from pathlib import Path
from typing import Any

import jinja2

from generator.model.problem import Problem
from generator.pages.page_kind import PageContext
from generator.pages.parts.groups import coming_first
from generator.pages.parts.selection import Selection, SelectionError

COMMENT = re.compile(r"<!--\s*paperindex/(\w*)(.*?)-->", re.S)
TEMPLATE = "paperindex/frames/embedded-list.html"


class EmbeddedLists:
    def __init__(self, context: PageContext, docs_dir: Path) -> None:
        self.context, self.docs_dir = context, docs_dir
        self.selection = Selection(coming_first(context.groups.papers), context.catalog.team)
        project = context.project
        # `check` builds from a copy, which is elsewhere.
        self.shown_as = project.display(docs_dir) if docs_dir.is_relative_to(project.root) else docs_dir.name
        self.lists: dict[str, dict[str, Any]] = {}  # By comment.
        self.problems: list[Problem] = []

    def note(self, html: str, source: str) -> None:
        """Choose the papers for each comment in a page."""
        for found in COMMENT.finditer(html):
            try:
                if found[1] != "list":
                    raise SelectionError(f"'paperindex/{found[1]}' means nothing; write 'paperindex/list'")
                self.lists[found[0]], doubts = self.selection.listed(found[2], self.context)
                self.problems += [Problem(*self._place(found[0], source), doubt) for doubt in doubts]
            except SelectionError as error:
                self.problems.append(Problem(*self._place(found[0], source), str(error), "error"))

    def fill(self, html: str, root: str, templates: jinja2.Environment, config: object) -> str:
        def rows(found: re.Match[str]) -> str:
            if found[0] not in self.lists:
                return found[0]
            return templates.get_template(TEMPLATE).render(meta=self.lists[found[0]], root=root, config=config)

        return COMMENT.sub(rows, html)

    def _place(self, comment: str, source: str) -> tuple[str, int | None]:
        """A comment that a macro or a snippet wrote is not in the file."""
        file = self.docs_dir / source
        text = file.read_text("utf-8", "replace") if file.is_file() else ""
        found = re.search(r"\s+".join(map(re.escape, comment.split())), text)
        return f"{self.shown_as}/{source}", text.count("\n", 0, found.start()) + 1 if found else None
