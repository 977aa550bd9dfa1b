"""A project taken as far as its papers, in this process. Every paper in these tests is invented."""

from generator import pipeline
from generator.model.options import parse_options
from generator.model.project import Project
from generator.runtime import Workers


class Taken:
    def __init__(self, root, files, **options):
        for name, content in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(content, "utf-8")
        options.setdefault("sources", [next(iter(files))])
        self.assembly = pipeline.take_in(Project(root, parse_options(options)), Workers())
        self.papers = {paper.title.plain: paper for paper in self.assembly.papers}

    def each(self, name):
        return {title: getattr(paper, name) for title, paper in self.papers.items()}

    def said(self, *severities):
        wanted = severities or ("warning", "error")
        return [str(problem) for problem in self.assembly.problems if problem.severity in wanted]
