import random
from collections import Counter

import pytest
from scipy.stats import fisher_exact

from generator.pages.kinds.highlights import Tally, chance_of_as_many, commoner_in

TOPICS = [f"Topic {number}" for number in range(40)]


def drawn(chance, papers, topics_each=2):
    weights = [1 / rank for rank in range(1, 41)]
    return Tally(papers, Counter(t for _ in range(papers) for t in set(chance.choices(TOPICS, weights, k=topics_each))))


@pytest.mark.parametrize("table", [(9, 20, 3, 30), (60, 2000, 31, 1500), (5, 5, 0, 9), (400, 2200, 100, 1500)])
def test_the_chance_is_fishers(table):
    count, size, other_count, other_size = table
    expected = fisher_exact([[count, size - count], [other_count, other_size - other_count]], "greater").pvalue
    assert chance_of_as_many(*table) == pytest.approx(expected, rel=1e-6)


def test_two_draws_from_one_field_seldom_show_a_change():
    chance = random.Random(1)
    pairs = [(drawn(chance, 300), drawn(chance, 200)) for _ in range(100)]
    assert sum(bool(commoner_in(one, other) or commoner_in(other, one)) for one, other in pairs) <= 5


def test_a_real_change_shows_in_one_direction():
    chance = random.Random(2)
    now, before = drawn(chance, 500), drawn(chance, 500)
    now.topics["Topic 30"] += 40
    assert (commoner_in(now, before), commoner_in(before, now)) == (["Topic 30"], [])


def test_a_year_whose_papers_have_more_topics_of_every_kind_has_no_risers():
    chance = random.Random(3)
    assert commoner_in(drawn(chance, 3000, topics_each=3), drawn(chance, 3000, topics_each=1)) == []
