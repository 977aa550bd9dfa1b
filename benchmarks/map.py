"""The map's cost, how true its names are, how far it moves when papers are added, and how quickly it is drawn.

python -m benchmarks.map SOURCE... [--added 10] [--trials 5]
python -m benchmarks.map --invented 4000 [--picture docs/map.png]
"""

import argparse
import io
import json
import random
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image
from playwright.sync_api import sync_playwright

from benchmarks.invented_themes import subjects, themed_papers
from generator.enrich.map.drawing import PaperMap, draw_map
from generator.enrich.map.layout import Points, nearest
from generator.enrich.subjects import add_topics_and_related
from generator.enrich.topics.vocabulary import builtin_vocabulary
from generator.model.collection import Catalog
from generator.model.options import Options, Source
from generator.model.project import Project
from generator.pipeline import make_catalog, take_in
from generator.runtime import Workers

UNDER_A_NAME = 10
FRAMES = 120
ZOOM_IN_AND_OUT = """async (frames) => {
  const picture = document.querySelector("[data-picture]");
  for (let frame = 0; frame < frames; frame++) {
    picture.dispatchEvent(new WheelEvent("wheel", {deltaY: frame < frames / 2 ? -20 : 20, clientX: 450, clientY: 450}));
    await new Promise(requestAnimationFrame);
  }
}"""


def without(catalog: Catalog, left_out: set[int]) -> Catalog:
    papers = [replace(paper) for number, paper in enumerate(catalog.papers) if number not in left_out]
    topics, likeness = add_topics_and_related(papers, builtin_vocabulary(), Workers())
    return replace(catalog, papers=papers, topics=topics, likeness=likeness)


def movement(before: Points, after: Points, added: set[int]) -> list[float]:
    """How far each of the older papers went, as a share of the map's width."""
    return list(np.abs(np.delete(after, list(added)) - before) / np.ptp(after.real))


def truth(drawn: PaperMap) -> list[float]:
    """For each place where a name may be written, the share of the papers there that are among its region's."""
    near = np.column_stack([np.arange(len(drawn.points)), nearest(drawn.points, UNDER_A_NAME - 1)])
    return [float(np.isin(near[spot], region.papers).mean()) for region in drawn.regions for spot in region.spots]


def build_seconds(sources: list[str], folder: Path) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, "-m", "generator", "build", *sources, "--out", "site"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def frame_milliseconds(site: Path, picture: Path | None) -> float:
    """The mean processor time of the page's main thread."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1360, "height": 860})
        page.goto((site / "map.html").as_uri())
        page.wait_for_selector("[data-summary]:not(:empty)")
        if picture:
            shot = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
            shot.quantize(128, Image.Quantize.FASTOCTREE).save(picture, optimize=True)
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})  # It counts from here.
        page.evaluate(ZOOM_IN_AND_OUT, FRAMES)
        metrics = {each["name"]: each["value"] for each in session.send("Performance.getMetrics")["metrics"]}
        return float(1000 * metrics["TaskDuration"] / FRAMES)


def report(sources: list[str], folder: Path, arguments: argparse.Namespace) -> None:
    project, workers = Project(folder, Options(sources=tuple(map(Source, sources)))), Workers()
    catalog, _ = make_catalog(take_in(project, workers), project, workers)
    start = time.process_time()
    drawn = draw_map(catalog, workers)
    seconds, whole = time.process_time() - start, build_seconds(sources, folder)
    print(f"{len(catalog.papers):,} papers: {seconds:.1f} s of a build's {whole:.1f} s of processor time")
    shares, covered = truth(drawn), {paper for region in drawn.regions for paper in region.papers}
    print(f"{len(drawn.regions):,} regions, which hold {len(covered) / len(catalog.papers):.0%} of the papers")
    print(f"papers under a name that are its region's: {np.mean(shares):.0%}")
    print(f"processor time for a frame: {frame_milliseconds(folder / 'site', arguments.picture):.1f} ms")
    moves = []
    for trial in range(arguments.trials):
        added = set(random.Random(trial).sample(range(len(catalog.papers)), arguments.added))
        moves += movement(draw_map(without(catalog, added), workers).points, drawn.points, added)
    if moves:
        middle, far = np.quantile(moves, [0.5, 0.95])
        print(f"adding {arguments.added} moves the others by {middle:.1%} of the width; 95th percentile {far:.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sources", nargs="*", type=Path, metavar="SOURCE")
    parser.add_argument("--invented", type=int, metavar="COUNT", help="use this many invented papers")
    parser.add_argument("--added", type=int, default=10, help="how many papers each trial adds")
    parser.add_argument("--trials", type=int, default=5)
    parser.add_argument("--picture", type=Path, help="save a picture of the page here")
    arguments = parser.parse_args()
    if bool(arguments.sources) == bool(arguments.invented):
        parser.error("give either sources or --invented")
    with tempfile.TemporaryDirectory() as name:
        sources = [str(source.resolve()) for source in arguments.sources]
        if arguments.invented:
            sources = [f"{name}/invented.json"]
            Path(sources[0]).write_text(json.dumps(themed_papers(arguments.invented, subjects(60))))
        report(sources, Path(name), arguments)


if __name__ == "__main__":
    main()
