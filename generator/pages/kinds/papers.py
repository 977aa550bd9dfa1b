"""A page for each paper, and a redirect from each of its former addresses."""

from collections.abc import Iterator
from functools import partial

from generator.model.addresses import paper_path
from generator.model.paper import Paper
from generator.pages.outputs import Bundle, Output, markdown_path, redirect
from generator.pages.page_kind import Figure, PageKind
from generator.pages.parts.paper_page import PaperPages


class PapersKind(PageKind):
    def bundles(self) -> Iterator[Bundle]:
        kinds = [kind for kind in self.context.kinds if kind.exists()]
        pages = PaperPages(self.catalog, self.rows, self.identity)

        def page_of(paper: Paper) -> list[Output]:
            return [pages.output(paper, [part for kind in kinds for part in kind.paper_parts(paper)])]

        return (Bundle([markdown_path(paper.path)], partial(page_of, paper)) for paper in self.catalog.papers)

    def outputs(self) -> Iterator[Output]:
        for paper in self.catalog.papers:
            for former in paper.former_ids:
                yield redirect(paper_path(former), paper.path, self.identity)

    def script_settings(self) -> dict[str, object]:
        return {"remoteImages": self.options.remote_images}

    def figure(self) -> Figure:
        return Figure("papers", len(self.catalog.papers), "all.html" if self.rows.is_bibliography else "search.html")
