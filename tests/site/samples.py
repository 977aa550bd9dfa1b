"""Invented papers with something awkward about each."""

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
