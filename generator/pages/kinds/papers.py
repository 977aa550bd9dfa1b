"""A page for each paper, a redirect from each of its former addresses, and the links for suggesting a change."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import PurePosixPath
from urllib.parse import urlencode

from generator.model.addresses import paper_path
from generator.model.live import ISSUE_FORM
from generator.model.paper import Paper
from generator.pages.outputs import Bundle, Output, SiteIdentity, markdown_path, redirect
from generator.pages.page_kind import Figure, PageKind, PaperSection
from generator.pages.parts.feeds import shortened
from generator.pages.parts.paper_page import PaperPages

TITLE_IN_AN_ISSUE = 60
# The start of a repository's address, without any page within it. Only GitLab has groups within groups.
_ON_GITLAB = re.compile(r"(https?://[^/]*gitlab[^/]*(?:/[^/?#]+?){2,}?)(?:\.git)?(?:/-/|/?$)")
_ELSEWHERE = re.compile(r"(https?://[^/]+/[^/?#]+/[^/?#]+?)(?:\.git)?(?:[/?#]|$)")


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

    def paper_parts(self, paper: Paper) -> Iterator[PaperSection]:
        site = self.identity
        if site.repository:
            title = self.text("contribute.correction_title", title=shortened(paper.title.plain, TITLE_IN_AN_ISSUE))
            address = _new_issue(site.repository, title, f"{site.url}{paper.path}\n")
            if address:
                yield PaperSection("correction.html", {"correction_url": address})

    def script_settings(self) -> dict[str, object]:
        has_pictures = any(map(self.rows.thumbnail, self.catalog.papers))
        return {"remoteImages": self.options.remote_images, "hasPictures": has_pictures}

    def figure(self) -> Figure:
        return Figure("papers", len(self.catalog.papers), "all.html" if self.rows.is_bibliography else "search.html")


def new_paper_issue(site: SiteIdentity) -> str:
    found = _ELSEWHERE.match(site.repository)
    if site.has_issue_form and found and found[1].startswith("https://github.com/"):
        return f"{found[1]}/issues/new?template={PurePosixPath(ISSUE_FORM).name}"
    return _new_issue(site.repository, site.locale("contribute.add"), site.locale("contribute.add_form"))


def _new_issue(repository: str, title: str, body: str) -> str:
    """The address of the form for an issue, filled in. It is empty if `repository` names only a user."""
    on_gitlab = _ON_GITLAB.match(repository)
    if on_gitlab:
        form = {"issue[title]": title, "issue[description]": body}
        return f"{on_gitlab[1]}/-/issues/new?{urlencode(form, safe=':/')}"
    found = _ELSEWHERE.match(repository)
    form = {"title": title, "body": body}
    return f"{found[1]}/issues/new?{urlencode(form, safe=':/')}" if found else ""
