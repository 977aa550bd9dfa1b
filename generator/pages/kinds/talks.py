"""Players for the videos of talks, on papers' pages. Each is a link until the reader presses it."""

from collections.abc import Iterator
from functools import cached_property

from generator.model.paper import Paper
from generator.pages.assets import page_script
from generator.pages.field_values import label_of
from generator.pages.outputs import Output
from generator.pages.page_kind import PageKind
from generator.pages.paper_parts import PaperSection
from generator.pages.players import player_for


class Talks(PageKind):
    def exists(self) -> bool:
        return self.options.video_players and bool(self.players)

    def outputs(self) -> Iterator[Output]:
        yield page_script("talks")

    def paper_parts(self, paper: Paper) -> Iterator[PaperSection]:
        if players := self.players.get(paper.id):
            yield PaperSection("players.html", {"players": players})

    @cached_property
    def players(self) -> dict[str, list[dict[str, str]]]:
        return {paper.id: found for paper in self.catalog.papers if (found := list(self._players(paper)))}

    def _players(self, paper: Paper) -> Iterator[dict[str, str]]:
        """Any other video is taken for a talk only if the paper is in a session."""
        labels = {
            link.url: self.text("link_labels.talk") if link.label == "Talk" else link.label or self.text("links.video")
            for link in paper.links
            if link.label == "Talk" or (link.kind == "video" and paper.sessions)
        }
        for field in self.options.fields:
            if field.type == "link" and field.is_known(paper):
                labels[field.of(paper)] = label_of(field, self.text)
        for url, label in labels.items():
            if player := player_for(url):
                notice = self.text("programme.loads_from", site=player.site)
                yield {"url": url, "player": player.address, "label": label, "notice": notice}
