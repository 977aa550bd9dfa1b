"""Invented papers with something awkward about each."""

from PIL import Image

from tests.support import write_config, write_records

OWLS = {
    "title": 'Owls & "Bats": $O(n)$ Federated Learning',
    "authors": ["Zoë Lee", "Bo van Dam"],
    "venue": "Owl Days",
    "year": 2024,
    "doi": "10.1234/owls",
    "pdf": "https://example.org/owls.pdf",
    "keywords": ["night flight"],
    "abstract": "We use *federated learning* on owls. Code: https://github.com/invented/owls.",
}
BARE = {"abstract": "We propose BatNet, a graph neural network for counting bats in caves at night."}
ATTACK = '</title></script><script>owl()</script><img src=x onerror=owl()>" onfocus="owl() {{ 7*7 }}'
HOSTILE = {name: f"{name} {ATTACK}" for name in ("title", "abstract", "venue", "status")} | {
    "authors": [ATTACK],
    "keywords": [ATTACK],
    "code": 'https://example.org/"><script>owl()</script>',
}

CURATED = [
    {
        "title": "Moth Counting by Lamplight",
        "authors": ["Ann Roe*", "Cy Poe*", "Di Low"],
        "venue": "Night Meeting",
        "date": "2023-05-17",
        "abstract": "We count moths with a graph neural network.",
        "Shelf": "Insects > Moths",
        "keywords": ["moths", "lamps"],
        "session": "Session 10",
        "award": "Best <Moth> Paper",
        "selected": True,
        "slides": "slides.pdf",
        "image": "moth.png",
        "Comment": "Start with this one.",
        "Rating": 1234.56789,
        "Track": "<b>Main</b> & co",
        "Demo": "https://example.org/demo",
    },
    {
        "title": "Bat Calls in Caves",
        "year": 2022,
        "venue": "Night Meeting",
        "Shelf": "Mammals",
        "session": "Session 2",
        "pdf": "bats.pdf",
        "image": "https://example.org/bat.png",
        "Rating": 0,
    },
    {"title": "Ant Trails After Rain", "year": 2024, "venue": "Night Meeting", "Shelf": "Insects"},
]
OWN_FIELDS = {
    "rating": {"type": "number", "row": True},
    "track": {"type": "choice", "row": True},
    "demo": {"type": "link", "label": "Try it"},
}


SERIOUS_FAULTS = """async () => (await axe.run()).violations
  .filter(fault => ["serious", "critical"].includes(fault.impact))
  .map(fault => `${location.pathname} ${fault.id}: ${fault.nodes[0].html}`)"""


def write_curated(root, records, options=None, **settings):
    """A project that has the files and reads the columns of CURATED."""
    write_records(root, records)
    (root / "kept").mkdir(exist_ok=True)
    for name in ("slides.pdf", "bats.pdf"):
        (root / "kept" / name).write_text(f"%PDF-1.4 {name}")
    Image.linear_gradient("L").resize((1600, 900)).save(root / "kept/moth.png")
    source = {"path": "papers", "files": ["kept"], "columns": {"categories": "Shelf", "note": "Comment"}}
    write_config(root, {"sources": [source], "fields": OWN_FIELDS} | (options or {}), **settings)
