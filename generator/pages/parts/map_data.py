"""The map as files for the browser, which scripts/pages/map/data.js reads."""

import numpy as np

from generator.enrich.map.colouring import colourings
from generator.enrich.map.drawing import draw_map
from generator.model.collection import Catalog
from generator.runtime import Workers
from generator.search.facets import Numbering
from generator.search.tables import as_json, shard

STEPS_BETWEEN_NEIGHBOURS = 10
LANDMARKS = 4


def map_files(catalog: Catalog, workers: Workers) -> list[bytes]:
    """The map, and the papers' ids.

    Papers have their numbers in the search index, so that results light up without their ids. Those are most of the
    bytes, and are a second file.
    """
    points, regions = draw_map(catalog, workers)
    papers = Numbering(catalog.papers).papers
    numbers = {paper.id: number for number, paper in enumerate(papers)}
    number_of = np.array([numbers[paper.id] for paper in catalog.papers])
    steps = points[np.argsort(number_of)] * STEPS_BETWEEN_NEIGHBOURS
    content = {
        "spacing": STEPS_BETWEEN_NEIGHBOURS,
        "x": np.rint(steps.real).astype(int).tolist(),
        "y": np.rint(steps.imag).astype(int).tolist(),
        "colourings": [colouring._asdict() for colouring in colourings(catalog, papers)],
        "regions": [
            [name, number_of[spots].tolist(), parent, np.diff(np.sort(number_of[members]), prepend=0).tolist()]
            for name, spots, parent, members in regions
        ],
        "landmarks": {paper.id: numbers[paper.id] for paper in papers[:: -len(papers) // LANDMARKS]},
    }
    return [shard(as_json(content)), shard(as_json(list(numbers)))]
