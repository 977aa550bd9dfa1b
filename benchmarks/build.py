"""Build time, size and memory, beside Hugo with Pagefind and stock MkDocs Material on the same papers.

python -m benchmarks.build --invented 10000
python -m benchmarks.build SOURCE... [--first 10000] [--no-peer]
"""

import argparse
import hashlib
import html
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from benchmarks import hugo
from benchmarks.invented import invented_papers

# Material at its quickest that still has search and tags: the papers stay out of the navigation.
PEER_SETTINGS = {
    "site_name": "Peer",
    "theme": {"name": "material", "font": False},
    "plugins": ["search", "tags"],
    "nav": ["index.md", "tags.md"],
    "not_in_nav": "/papers/*",
}
Papers = list[dict[str, Any]]


def measure(module: str, *arguments: str, folder: Path) -> tuple[float, float]:
    """Seconds, and the peak megabytes of the largest process."""
    launcher = str(Path(__file__).with_name("launcher.py"))
    command = [sys.executable, launcher, sys.executable, "-m", module, *arguments]
    quiet = os.environ | {"NO_MKDOCS_2_WARNING": "1"}
    done = subprocess.run(command, cwd=folder, env=quiet, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(done.stderr)
    seconds, megabytes = map(float, done.stdout.split())
    return seconds, megabytes


def write_papers(papers: Papers, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    (folder / "papers.jsonl").write_text("".join(json.dumps(paper) + "\n" for paper in papers), "utf-8")


def build(papers: Papers, folder: Path) -> tuple[float, float]:
    write_papers(papers, folder)
    return measure("generator", "build", "papers.jsonl", folder=folder)


def build_peer(papers: Papers, folder: Path) -> tuple[float, float]:
    (folder / "docs/papers").mkdir(parents=True)
    (folder / "mkdocs.yml").write_text(json.dumps(PEER_SETTINGS))
    (folder / "docs/index.md").write_text("# Home\n")
    (folder / "docs/tags.md").write_text("# Tags\n\n<!-- material/tags -->\n")
    for paper in papers:
        tags = json.dumps([*paper["topics"], f"{paper['venue']} {paper['year']}"])
        text = html.escape("\n\n".join([f"# {paper['title']}", ", ".join(paper["authors"]), paper["abstract"]]))
        (folder / f"docs/papers/{paper['id']}.md").write_text(f"---\ntags: {tags}\n---\n{text}\n", "utf-8")
    return measure("mkdocs", "build", "--quiet", folder=folder)


def contents(site: Path) -> dict[Path, tuple[int, bytes]]:
    files = (file for file in site.rglob("*") if file.is_file())
    return {file.relative_to(site): (file.stat().st_size, hashlib.sha256(file.read_bytes()).digest()) for file in files}


def catalog(sources: list[Path], folder: Path) -> Papers:
    """Both builders get the same merged papers. We then work out topics and related papers again; the peer does not."""
    command = [sys.executable, "-m", "generator", "export", *(str(source.resolve()) for source in sources)]
    printed = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, check=True).stdout
    papers = [json.loads(line) for line in printed.splitlines()]
    return sorted(papers, key=lambda paper: (paper["sources"][0]["file"], paper["sources"][0]["line"]))


def parser_for(description: str | None, invented: int) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sources", nargs="*", type=Path, metavar="SOURCE")
    parser.add_argument("--invented", type=int, default=invented, metavar="N", help="how many, if no source is given")
    parser.add_argument("--first", type=int, metavar="N", help="use only the first N papers")
    return parser


def chosen_papers(options: argparse.Namespace, root: Path) -> Papers:
    if not options.sources:
        (root / "invented.json").write_text(json.dumps(invented_papers(options.invented)))
    return catalog(options.sources or [root / "invented.json"], root)[: options.first]


def main() -> None:
    parser = parser_for(__doc__, invented=10_000)
    parser.add_argument("--no-peer", action="store_true", help="skip the peers, which are slow on large sites")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        papers = chosen_papers(options, root)
        cold, memory = build(papers, root / "ours")
        size = sum(size for size, _ in contents(root / "ours/site").values())
        print(f"papers              {len(papers):,}")
        print(f"cold build          {cold:.1f} s, {1e3 * cold / len(papers):.2f} ms a paper")
        print(f"site                {size / 1e6:.1f} MB, {size / 1e3 / len(papers):.1f} KB a paper")
        print(f"largest process     {memory:.0f} MB")

        unchanged, _ = build(papers, root / "ours")
        print(f"rebuild, no change  {unchanged:.1f} s, {unchanged / cold:.2f} of cold")
        edited = papers[len(papers) // 2]
        edited["url"] = "https://example.org/moved"  # No word changes, so this shows what any rebuild costs.
        relinked, _ = build(papers, root / "ours")
        print(f"rebuild, one link   {relinked:.1f} s, {relinked / cold:.2f} of cold")
        edited["abstract"] += " This sentence was added."
        rebuild, _ = build(papers, root / "ours")
        build(papers, root / "fresh")
        same = contents(root / "ours/site") == contents(root / "fresh/site")
        print(f"rebuild, one edit   {rebuild:.1f} s, {rebuild / cold:.2f} of cold")
        print(f"same as fresh       {'yes' if same else 'no'}")
        if not options.no_peer:
            peer, peer_memory = build_peer(papers, root / "peer")
            print(f"stock MkDocs        {peer:.1f} s, {peer_memory:.0f} MB")
            print(f"cold / stock        {cold / peer:.2f}")
        if not options.no_peer and hugo.is_installed():
            peer = hugo.seconds_to_build(papers, root / "hugo")
            print(f"Hugo with Pagefind  {peer:.1f} s")
            print(f"cold / Hugo         {cold / peer:.2f}")
            print(f"rebuild / Hugo      {relinked / peer:.2f} for one link, {rebuild / peer:.2f} for one edit")


if __name__ == "__main__":
    main()
