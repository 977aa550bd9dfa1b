"""Every paper by year, as a lab lists its publications, and the home page's choice of them."""

from collections import Counter
from collections.abc import Iterator

from generator.exports.csl_style import project_style
from generator.model.addresses import slug
from generator.model.paper import Paper
from generator.pages.kinds import new_papers
from generator.pages.page_kind import HeaderLink, PageKind, PageSection, PaperSection
from generator.pages.parts.groups import coming_first, recency, year_heading
from generator.pages.parts.listings import ListHeading, Listing, listed
from generator.pages.parts.rows import BIBLIOGRAPHY_UP_TO, is_notable

ADDRESS = "all.html"
FULL_ROWS_A_PAGE, BRIEF_ROWS_A_PAGE = 200, 1000
SELECTED_ON_HOME_PAGE, NEWEST_ON_HOME_PAGE, FEWEST_NEWEST = 20, 8, 4


class AllPapersKind(PageKind):
    def header_link(self) -> HeaderLink:
        """A large collection is searched, not read through."""
        return HeaderLink(self.text("nav.papers"), ADDRESS if self.rows.is_bibliography else "search.html")

    def listings(self) -> Iterator[Listing]:
        listing = Listing(ADDRESS, self.text("nav.all"), coming_first(self.groups.papers), {}, ADDRESS)
        listing.heading_of, listing.has_contents = self._heading, True
        if self.options.reference_list:
            listing.style, listing.page_size = "references", BRIEF_ROWS_A_PAGE
        elif self.rows.every_abstract:
            listing.style = "full"
            listing.page_size = BIBLIOGRAPHY_UP_TO if self.rows.is_bibliography else FULL_ROWS_A_PAGE
        else:
            listing.style, listing.page_size = "brief", BRIEF_ROWS_A_PAGE
        yield listing

    def _heading(self, paper: Paper) -> ListHeading:
        if paper.publication_state and not paper.year:
            return ListHeading(year_heading(paper, self.text), f"state-{slug(paper.publication_state)}")
        return ListHeading.of_year(paper, self.text)

    def paper_parts(self, paper: Paper) -> Iterator[PaperSection]:
        if paper.formatted_reference:
            yield PaperSection("reference.html", {"reference_html": paper.formatted_reference})

    def script_settings(self) -> dict[str, object]:
        """What the browser needs to make a bibliography of the papers' own references."""
        if not self.options.citation_style:
            return {}
        style = project_style(self.context.project)
        return {"referenceStyle": {"label": style.label, "sorts": style.sorts}}

    def home_sections(self) -> Iterator[PageSection]:
        """The newest papers leave out those that another section shows."""
        selected = [paper for paper in self.groups.papers if paper.selected]
        shown: list[Paper] = []
        if selected and self.is_on_home_page("selected"):
            shown += selected[:SELECTED_ON_HOME_PAGE]
            choice = self._choice("selected", shown)
            if len(selected) > SELECTED_ON_HOME_PAGE:
                choice["more"] = self.text("home.all_selected", count=len(selected))
            yield PageSection("selected.html", {"selected": choice})
        if self.is_on_home_page("new"):
            shown += self.groups.additions[: new_papers.ON_HOME_PAGE]
        taken = {paper.id for paper in shown}
        rest = [paper for paper in self.groups.papers if paper.id not in taken]
        if rest:
            newest = _newest(rest, max(FEWEST_NEWEST, NEWEST_ON_HOME_PAGE - len(shown)))
            dates_differ = recency(self.groups.papers[0]) != recency(self.groups.papers[-1])
            yield PageSection("papers.html", {"newest": self._choice("recent" if dates_differ else "some", newest)})

    def _choice(self, name: str, papers: list[Paper]) -> dict[str, object]:
        return {"title": self.text(f"home.{name}"), **listed(papers, self.rows, "plain", with_abstracts=True)}


def _newest(papers: list[Paper], count: int) -> list[Paper]:
    """The first of these papers, which are newest first.

    Where many are equally new, as at a conference, the honoured ones come first and the commonest subjects take turns,
    each with the paper that most others are related to.
    """
    oldest = recency(papers[:count][-1])
    candidates = [paper for paper in papers if recency(paper) >= oldest]
    if len(candidates) <= count:
        return candidates
    mentions = Counter(other for paper in papers for other in paper.related)
    candidates.sort(key=lambda paper: -mentions[paper.id])
    subjects = {paper.id: (paper.categories or paper.topics)[:1] for paper in candidates}
    sizes = Counter(filter(None, subjects.values()))
    turns: Counter[tuple[object, ...]] = Counter()
    ranks = {}
    for paper in candidates:
        standing = recency(paper), bool(paper.award), is_notable(paper)
        turns[standing, subjects[paper.id]] += 1
        ranks[paper.id] = standing, -turns[standing, subjects[paper.id]], sizes[subjects[paper.id]]
    return sorted(candidates, key=lambda paper: ranks[paper.id], reverse=True)[:count]
