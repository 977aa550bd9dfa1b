"""An invented collection for the tests of pages, and ways to read those pages."""

from tests.support import paperindex, write_config, write_records

BIRDS = ["Auk", "Crane", "Dove", "Egret", "Finch", "Gull", "Heron", "Ibis", "Jay", "Kite", "Lark", "Moa"]
PLACES = ["Cliffs", "Marshes", "Towns"]
MARKUP = "<img src=x onerror=alert(1)>"

RECORDS = [
    {
        "title": f"Counting the {bird} in {place}",
        "abstract": f"We survey {bird} nests near {place} by reinforcement learning, with policy {bird}{place}.",
        "authors": ["Ann Lee" if place == "Cliffs" else "Bo Dam", f"Kim {bird}son"],
        "venue": ["ICLR", "ICML", "ACL"][column],
        "year": 2022 + row % 3,
        "status": "Oral" if row < 2 else "Poster",
        "code": f"https://github.com/invented/{bird}" if row % 2 and column == 0 else None,
    }
    for row, bird in enumerate(BIRDS)
    for column, place in enumerate(PLACES)
] + [
    {
        "title": "Owls Hunt in $O(n^2)$ Time",
        "abstract": "Night falls slowly over the long valley, and nothing stirs. " * 6
        + "A barn owl needs $x^2$ voles, as diffusion models for image generation show.",
        "authors": ["Zoë Sørensen", "Ann B. Lee", *(f"Pat {letter}ury" for letter in "BCDFGHJKLMNP")],
        "venue": "ICLR",
        "year": 2021,
        "keywords": ["night vision"],
    },
    {
        "title": f"Zebras {MARKUP}",
        "abstract": f"Stripes </script> {MARKUP} & more.",
        "authors": ["Zoe Sorensen", "王小明"],
        "venue": "ACL",
        "year": 2021,
    },
]


def settled(page):
    page.wait_for_selector(".pi-finder:not([aria-busy]) [data-summary]:not(:empty)")
    return page


def visit(page, url):
    page.goto(url)
    return settled(page)


def titles(page):
    return settled(page).locator(".pi-row h3").all_text_contents()


def counts(page, facet):
    page.wait_for_selector(f"[data-facet={facet}] label", state="attached")
    labels = settled(page).locator(f"[data-facet={facet}] label").all_text_contents()
    return {label.rpartition(" ")[0]: int(label.rpartition(" ")[2]) for label in labels}


def tick(page, name, value="1"):
    page.locator(f'.pi-filters [name={name}][value="{value}"]').click()
    settled(page)


def build(root, records, options=None, **theme):
    write_records(root, records)
    write_config(root, options, theme={"name": "material", **theme})
    paperindex("build", cwd=root)
    return root / "site"
