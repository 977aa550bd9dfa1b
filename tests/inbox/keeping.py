"""An invented list, and papers that wait to join it."""

import json

from generator import pipeline
from generator.engines.mkdocs.config_file import find_setup
from generator.inbox.waiting import Inbox
from generator.runtime import Workers
from tests.support import write_config

README = """\
# Invented papers on wildlife

## Birds

### Owls

- [Hunting Calls of the Tawny Owl](https://arxiv.org/abs/2101.00011). Ada Example, Bo Sample. ICML 2021
- [Barn Owl Nests Seen from Drones](https://arxiv.org/abs/2201.00012). Cy Madeup, Bo Sample. ICLR 2022
- [Why Snowy Owls Wander South](https://arxiv.org/abs/2301.00013). Ada Example, Di Fiction. CVPR 2023

### Others

- [Migration Routes of Arctic Terns](https://arxiv.org/abs/2101.00014). Ed Unreal, Bo Sample. ICML 2021

## Mammals

### Bats

- [Echolocation of Bats in Caves](https://arxiv.org/abs/2101.00015). Ada Example, Ed Unreal. ICML 2021
- [Bat Roosts under Old Bridges](https://arxiv.org/abs/2201.00016). Cy Madeup, Di Fiction. ICLR 2022

### Others

- [Tracking Voles beneath the Snow](https://arxiv.org/abs/2201.00017). Bo Sample, Di Fiction. ICLR 2022

## Licence

Public domain.
"""
OWLS = {
    "title": "Counting Barn Owls with Cheap Microphones",
    "authors": ["Ann Lee", "Bo Dam"],
    "venue": "ICML",
    "year": 2024,
    "url": "https://arxiv.org/abs/2401.00021",
}
BATS = OWLS | {"title": "Warm Roosts for Cave Bats", "url": "https://arxiv.org/abs/2401.00022"}
TAXES = OWLS | {"title": "Zzlevies and Optimal Tax Schedules", "url": "https://arxiv.org/abs/2401.00023"}


def keep(root, content=README, waiting=(OWLS, BATS, TAXES), name="README.md", source=None, **options):
    (root / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    (root / "new.jsonl").write_text("".join(json.dumps(paper) + "\n" for paper in waiting), "utf-8")
    sources = [{"path": name} | (source or {}), {"path": "new.jsonl", "review": True}]
    write_config(root, {"sources": sources} | options)
    return root


def inbox_of(root):
    return Inbox(find_setup(root).project, Workers())


def waiting_titles(root):
    return [each.paper.title.plain for each in inbox_of(root).ranked()]


def published(root):
    """Each title's categories."""
    assembly = pipeline.take_in(find_setup(root).project, Workers())
    assert not [problem for problem in assembly.problems if problem.severity != "note"]
    return {paper.title.plain: paper.categories for paper in assembly.papers}
