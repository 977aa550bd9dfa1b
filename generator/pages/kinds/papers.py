"""A page for each paper, and a redirect from each of its former addresses."""

from collections.abc import Iterator

from generator.model.addresses import paper_path
from generator.pages.outputs import Output
from generator.pages.page_kind import Figure, PageKind
from generator.pages.paper_page import PaperPages
from generator.pages.redirects import redirect


class Papers(PageKind):
    def outputs(self) -> Iterator[Output]:
        kinds = [kind for kind in self.materials.kinds if kind.exists()]
        pages = PaperPages(self.catalog, self.rows, self.identity)
        for paper in self.catalog.papers:
            yield pages.output(paper, [part for kind in kinds for part in kind.paper_parts(paper)])
            for former in paper.former_ids:
                yield redirect(paper_path(former), paper.path, self.identity)

    def script_settings(self) -> dict[str, object]:
        return {"remoteImages": self.options.remote_images}

    def figure(self) -> Figure:
        return Figure("papers", len(self.catalog.papers), "all.html" if self.rows.is_bibliography else "search.html")
