"""Invented papers for the reading list's tests."""

SUBJECTS = {
    "reinforcement learning": "reward policy agent exploration",
    "graph neural networks": "node edge message neighbourhood",
    "federated learning": "client server aggregation round",
    "diffusion models": "denoising sampler noise image",
}
NAMES = "Alder Birch Cedar Damson Elder Fir Gorse Hazel Ilex Juniper Kapok Larch Maple Nutmeg Olive".split()  # noqa: SIM905
PAGE_SIZE = 10


def plain_papers():
    """Sixty papers: fifteen on each subject, in two venues."""
    return [
        {
            "title": f"{name}{subject[:3].title()}: {subject.title()} at Scale {number}",
            "abstract": f"We study {subject} with {name.lower()} {words}. "
            + " ".join(f"{name.lower()}{subject[:3]}{word}" for word in range(25)),
            "authors": [f"Ann {name}", f"Bo {subject[:5].title()}"],
            "venue": "MockConf" if number % 2 else "DemoConf",
            "year": 2024,
        }
        for subject, words in SUBJECTS.items()
        for number, name in enumerate(NAMES)
    ]


AWKWARD = [
    {
        "title": "100% of R&D_1 {braces}, an open { and #tags ~ ^ A*",
        "abstract": 'It costs $5 or $10, "quoted", with a back\\slash; <unk> and } alone.\n\nER  - \n\nTY  - JOUR',
        "authors": ["Zoë Sørvald", "Maarten van der Wintere", "Kim Example Jr.", "The Mock and Demo Consortium", "Uno"],
        "venue": "Mock & Demo Letters",
        "year": 2023,
        "volume": "7",
        "issue": "2",
        "pages": "10-19",
        "publisher": "Nobody & Sons",
        "doi": "10.5555/mock_1",
        "keywords": ["costs, hidden", "C#"],
    },
    {
        "title": r"Regret $O(\sqrt{T})$ for US$ 3 when $a<b$ and \emph{more}",
        "abstract": r"From $20 to $30 we get $x_1^2$ at 5\%, **bold**, `a_b`, $$\sum_i \{i\}$$ and $\nosuchmacro{x}$. "
        r"Also $\text{a $k$-means step}$, $a$$b$, \(n\)2 and \$x\$. See https://example.org/a_b%20c, "
        r"[our code](https://example.org/code/x) or www.example.org/~me.",
        "authors": ["Tomáš Dvořinka", "Élodie de la Marchevaux", "Mock Team"],
        "venue": "MockConf",
        "year": 2024,
        "status": "Oral",
        "links": [
            {"url": "https://example.org/paper_(1)", "kind": "paper"},
            {"url": "https://example.org/mirror", "kind": "paper"},
            {"url": "https://example.org/one.pdf", "kind": "pdf"},
        ],
    },
    {
        "title": '=HYPERLINK("A1","x")',
        "abstract": "-1 is where this abstract starts, which a spreadsheet would work out.",
        "authors": ["@handle"],
        "keywords": ["+plus"],
        "arxiv": "9912.00001",
    },
    {
        "abstract": "Sorting socks is slow. We propose SockNet, a neural network for pairing socks. It works well.",
        "venue": "DemoConf",
        "year": 2024,
    },
    {
        "title": "<img src=x onerror=alert(1)> 图神经网络 [1]",
        "authors": ["王小明"],
        "venue": "Mock Press",
        "kind": "book",
    },
]
