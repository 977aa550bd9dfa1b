import pytest

from generator.catalog.ledger.assignment import Ledger
from tests.catalog.histories import Keeper


def check_history(library, seed, builds=12):
    keeper, owners, answering = Keeper(seed), {}, set()
    for _ in range(builds):
        library.correct(keeper.corrections())
        papers = library.build(keeper.records())
        leads_to = {key: paper for paper in papers for key in (paper.id, *paper.former_ids)}
        for paper in papers:
            assert len(paper.keywords) == 1 or set(paper.keywords) == set(keeper.joined), "a wrong merge"
        for key, paper in leads_to.items():
            assert owners.setdefault(key, set(paper.keywords)) & set(paper.keywords), f"{key} passed to another paper"
        retired = {each.id for each in library.ledger.retired}
        assert retired <= answering - leads_to.keys(), "reported twice, or for nothing"
        gone = {entry.id for entry in Ledger.load(library.project).copies[1] if entry.state == "gone"}
        assert gone & (answering - leads_to.keys()) == retired
        assert not any(key in library.ledger.text().split() for key in owners.keys() - leads_to.keys())
        for identity in keeper.shown:
            first = next(key for key, owner in owners.items() if identity in owner)
            assert first in leads_to, f"{identity} lost {first}"
        answering = set(leads_to)
        keeper.work()


@pytest.mark.parametrize("seed", range(10))
def test_through_any_history_an_address_leads_to_its_own_paper_or_is_reported(library, seed):
    check_history(library, seed)
