"""A list of invented papers that a seeded keeper goes on editing.

A paper's keyword is its true identity, which neither merging nor the ledger looks at.
"""

import json
import random
from itertools import count

from tests.catalog.library import NOTICE, prose

VENUES = ("Owl Letters", "MothConf", "Bat Review")


class Keeper:
    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.vocabulary = prose(f"words {seed}", 30).replace(".", "").title().split()
        self.people = [f"{self.word()} {self.word()}" for _ in range(7)]
        self.papers = {}  # Identity -> its records, the main one first.
        self.shown = set()
        self.joined = ()  # Two papers that a correction merges, for one build.
        self.families = {}  # Identity -> that of the paper that it was modelled on, or its own.
        self.touched = set()  # The families that this build changes.
        self.serial, self.years = 0, count(2030)
        for _ in range(6):
            self.add()

    def word(self):
        return self.chance.choice(self.vocabulary)

    def maybe(self, share=0.5):
        return self.chance.random() < share

    def number(self):
        self.serial += 1
        return self.serial

    def title(self):
        return " ".join(self.word() for _ in range(self.chance.randint(4, 7)))

    def abstract(self, title):
        return f"We study {title.lower()}. {prose(self.chance.random())}"

    def records(self):
        records = [record for key in sorted(self.shown) for record in self.papers[key]]
        return self.chance.sample(records, len(records))

    def corrections(self):
        names = [{"title": self.papers[key][0]["title"], "year": self.papers[key][0]["year"]} for key in self.joined]
        return json.dumps({"merge": [names] if names else []})

    def work(self):
        """The changes of one build. It has one for each family at most, since two could add up to an edit."""
        self.touched, self.joined = {self.families[key] for key in self.joined}, ()
        moves = [self.add, self.remove, self.remove, self.restore, self.add_relative, self.add_relative, self.replace]
        moves += [self.edit] * 4 + [self.add_or_drop_a_record, self.join]
        for move in self.chance.choices(moves, k=self.chance.randint(1, 4)):
            move()

    def pick(self, keys):
        if not (free := sorted(key for key in keys if self.families[key] not in self.touched)):
            return None
        key = self.chance.choice(free)
        self.touched.add(self.families[key])
        return key

    def add(self, model=None, **fields):
        title = fields.get("title") or self.title()
        record = {
            "title": title,
            "authors": self.chance.sample(self.people, self.chance.randint(1, 3)),
            "venue": self.chance.choice(VENUES),
            "year": self.chance.randint(2020, 2023),
            "abstract": self.chance.choice([None, "Abstract coming soon.", NOTICE, *[self.abstract(title)] * 3]),
            "doi": self.chance.choice([None, f"10.5555/{self.number()}"]),
            "url": self.chance.choice([None, "https://example.org/publications", f"https://example.org/{self.serial}"]),
        } | fields
        key = f"k{self.number()}"
        self.papers[key] = [record | {"keywords": [key]}]
        self.shown.add(key)
        self.touched.add(self.families.setdefault(key, self.families.get(model, key)))

    def remove(self):
        if len(self.shown) > 2 and (key := self.pick(self.shown)):
            self.shown.remove(key)

    def restore(self):
        if key := self.pick(self.papers.keys() - self.shown):
            self.shown.add(key)

    def add_relative(self):
        """Beside a paper or long after it, one that has much in common with it."""
        if key := self.pick(self.papers):
            self.add(key, **self.relative(key))

    def replace(self):
        """A paper leaves in the build that brings its relative. Their DOIs and abstracts show that it is no edit."""
        whole = [key for key in self.shown if len(self.papers[key]) == 1 and is_whole(self.papers[key][0])]
        if key := self.pick(whole):
            self.shown.remove(key)
            fields = self.relative(key)
            self.add(key, **fields | {"doi": f"10.5555/{self.number()}", "abstract": self.abstract(fields["title"])})

    def relative(self, key):
        record = self.papers[key][0]
        title, same = record["title"], {name: record[name] for name in ("authors", "venue", "year")}
        later, repeated = next(self.years), record["abstract"] if self.is_alone(key) else None
        return self.chance.choice(
            [
                same | {"title": title, "year": later},
                same | {"title": f"{title}, Part {self.number() + 1}"},
                same | {"title": f"{title} {later}", "year": later},
                same | {"title": f"{title.rpartition(' ')[0]} {self.word()}{self.number()}x"},
                same | {"title": f"Correction to: {title}", "abstract": repeated, "year": later},
                same | {"title": self.title(), "doi": None, "url": "https://example.org/publications"},
                {"title": title, "authors": [f"Zed {self.word()}"], "year": later},
            ]
        )

    def edit(self):
        if not (key := self.pick(key for key in self.shown if len(self.papers[key]) == 1)):
            return
        record = self.papers[key][0]
        title = record["title"]
        at = title.rindex("a") if "a" in title[15:] else len(title)
        changes = [
            {"title": f"{title[:at]}e{title[at + 1 :]}" if title[at - 1].isalpha() else title},
            {"title": f"{title}: {self.word()} {self.word()}"},
            {"year": next(self.years)} if self.maybe(0.3) else {},
            {"venue": self.chance.choice(VENUES)} if self.is_alone(key) else {},  # Or it could be a relative's reprint.
            {"authors": [*record["authors"], f"Al {self.word()}"]},
            {"abstract": self.abstract(title)},
            {"abstract": self.abstract(title), "doi": f"10.5555/{self.number()}"} if not record["doi"] else {},
            {"title": self.title()} if is_whole(record) else {},
        ]
        record |= self.chance.choice(changes)

    def is_alone(self, key):
        return list(self.families.values()).count(self.families[key]) == 1

    def add_or_drop_a_record(self):
        """A repeat that merges, or a preprint under another title, which at first does not."""
        if not (key := self.pick(key for key in self.shown if is_whole(self.papers[key][0]))):
            return
        main, *others = self.papers[key]
        if others and self.maybe():
            self.papers[key] = [main]
        elif others:
            others[0]["doi"] = None if others[0].get("doi") else main["doi"]
        else:
            preprint = {"title": f"{main['title']} {key}x", "authors": main["authors"], "venue": "arXiv"}
            other = preprint if self.maybe() else {"abstract": main["abstract"], "doi": main["doi"]}
            self.papers[key].append(other | {"keywords": [key]})

    def join(self):
        if not self.joined:
            keys = (self.pick(self.shown), self.pick(self.shown))
            self.joined = keys if all(keys) else ()


def is_whole(record):
    """Whether it has a DOI and an abstract of its own."""
    has_abstract = (record["abstract"] or "").startswith("We study") and not record["title"].startswith("Correction")
    return bool(record["doi"]) and has_abstract
