"""Invented sources that mix every kind of value, the same for the same seed."""

from random import Random

OWN_FIELDS = {
    "Rating": "number", "track": "choice", "rooms": {"type": "choice", "several": True}, "due": "date",
    "remote": "flag", "data": {"type": "link", "from": "corpus"}, "备注": "text",
}  # fmt: skip
SHORT = [
    "Owl Letters", "R&D 100%", "a_b #1", "=1+1", "-x", "'@q", "one, two", "a | b", "x -- y", "{open", "c\\d ~^", "$5",
    "Zoë", "图神经", 'say "hi"', "<b>", "𝔸 🦉",
]  # fmt: skip
PROSE = [
    *SHORT, "owls", "and", "*soft*", "**loud**", "`a_b`", "``so''", "[1] (2)", "A*", "α ≤ β", "$x_1^2$",
    r"$\mathcalO(n)$", r"$\eps\in\R$",
    r"$\norm{x}$", r"$\nosuch{x}$", r"$$\sum_i \{i\}$$", r"\(n\)2", r"\sqrt{T}", "$a<b$", r"US\$ 3", "\n\n",
    "https://example.org/a_b%20c", "www.example.org/~me", "[our code](https://example.org/code)", "H<sub>2</sub>O",
    "https://example.org/a--b*c", r"$\text{a $k$-means}$", "&amp;", "x=\"y\"",
]  # fmt: skip
NAMES = [
    "Ann Lee", "Ann B. Lee", "Luc Van Owlen*", "Bo van der Dam", "Cy Roe Jr.", "Nan (Vi) Peng", "王小明", "Plato",
    "The Owl and Bat Consortium", "Zoë O'Hoot†", {"family": "王", "given": "小红"},
    {"family": "Roe Doe", "given": "Ana"}, {"family": "Owl_1", "given": "Up and Away"}, {"literal": "Hoot & Sons"},
    "Łucja-Éva Š. Öwl",
]  # fmt: skip
LINKS = [
    {"url": f"https://example.org/{path}", "kind": kind, "label": label}
    for path, kind, label in (
        ("p_(1)", "paper", ""), ("mirror", "paper", ""), ("a.pdf", "pdf", ""), ("b.pdf", "pdf", "Long; draft"),
        ("s.pdf", "other", "Slides"), ("s2.pdf", "other", "Slides"), ("t?a=1&b=%7B", "video", "Talk"),
        ("c", "code", ""), ("d", "data", "50% sample"), ("w", "project", ""), ("o", "other", ""),
    )
]  # fmt: skip
ENTRY_TYPES = (
    "article", "inproceedings", "incollection", "book", "phdthesis", "mastersthesis", "thesis", "techreport", "misc",
    "online", "unpublished",
)  # fmt: skip
BIBTEX_FIELDS = {
    "author": ["Van Owlen*, Luc and others", "{Owl and Co} and van Dam, Jr., Bo", "王, 小明"],
    "editor": ["Roe, Cy", "Doe, Di and Poe, Ed"], "booktitle": [r"Proceedings of {Owls} \& Bats", "ICML"],
    "journal": ["Owl Letters", "arXiv preprint arXiv:9912.00001"], "school": ["Owl University"],
    "institution": ["Bat Institute"], "series": ["Owl Notes"], "howpublished": ["Leaflet"], "type": ["Memo"],
    "year": ["2023", "2023", "1999", "in press"], "month": ["7", "December"], "day": ["5"], "number": ["2"],
    "publisher": ["Hoot Press"],
    "poster": ["local.pdf"], "preview": ["local.png"], "pages": ["1--9"], "abbr": ["OWL", "ICLR"],
    "edition": ["2nd"], "chapter": ["4"], "address": [r"Ely \& Diss"], "organization": ["Owl Society"],
    "isbn": ["978-0-00-000000-2"], "note": ["To appear", r"A 50\% draft", "Retracted"], "eprint": ["9912.00001"],
}  # fmt: skip


def varied_records(count, seed):
    random = Random(seed)

    def some(choices, most):
        return random.sample(choices, random.randint(1, most))

    def record(number):
        optional = {
            "abstract": " ".join(some(PROSE, 12)),
            "comment": " ".join(some(PROSE, 3)),
            "authors": some(NAMES, 4) + [f"Author Number{chr(97 + n % 26)}" for n in range(random.choice((0, 0, 40)))],
            "editors": some(NAMES, 2),
            "kind": random.choice(
                ("conference", "journal", "preprint", "book", "chapter", "thesis", "report", "other")
            ),
            "year": 2024,
            "date": random.choice(("2024-05", "2024-11-07", "2023-12-31")),
            "status": "Oral",
            "pages": random.choice(("1-9", "e12", "i–x", "3-4, 7-8")),
            "doi": f"10.5555/a_b({number})",
            "keywords": some(["Owls", "owls", "OWLS", "barn owls", *SHORT], 3),
            "links": some(LINKS, 5),
            "image": "https://example.org/a_b.png",
            "corpus": "https://example.org/c%20d",
            "Rating": random.choice((0, -3, 7.25, 1e-7, 1e21, 1234567.5, 100)),
            "due": "2025-01",
            **{name: random.random() < 0.5 for name in ("selected", "remote")},
            **{name: some(["Birds > Owls", *SHORT], 2) for name in ("categories", "sessions", "rooms")},
            **{name: random.choice(SHORT) for name in ("venue", "journal", "volume", "issue", "publisher", "award")},
            **{name: random.choice(SHORT) for name in ("track", "备注")},
        }
        title = f"Paper {number} {' '.join(some(PROSE, 3))}" if number % 20 else ""
        chosen = {name: value for name, value in optional.items() if random.random() < 0.5}
        return {"title": title, "abstract": f"We count {number} moths at a lamp."} | chosen

    return [record(number) for number in range(count)]


def varied_bibtex(count, seed):
    random = Random(seed)

    def entry(number):
        fields = [
            f"{name}={{{random.choice(texts)}}}" for name, texts in BIBTEX_FIELDS.items() if random.random() < 0.3
        ]
        fields = [field.replace("00001", f"{number:05}") for field in fields]
        return f"@{random.choice(ENTRY_TYPES)}{{Key:{number}, title={{Entry {number}}}, {', '.join(fields)}}}\n"

    return "".join(map(entry, range(count)))
