"""The owner's PDFs and pictures that papers name, and the pictures' thumbnails."""

from collections.abc import Iterator
from functools import partial

from generator.pages.outputs import Output, copied, ready
from generator.pages.page_kind import PageKind
from generator.pages.parts.citation_tags import own_link, pdf_beside_page
from generator.pages.parts.pictures import PICTURE_SUFFIXES, read_pictures, thumbnail_path, without_metadata


class FilesKind(PageKind):
    def exists(self) -> bool:
        return bool(self.catalog.files)

    def outputs(self) -> Iterator[Output]:
        files = self.catalog.files
        shown = {paper.image for paper in self.catalog.papers}
        to_read = {path: file for path, file in files.items() if path in shown or _is_picture(path)}
        pictures, problems = read_pictures(to_read, self.context.project, self.context.workers)
        self.context.problems.extend(problems)
        for path, file in files.items():
            if path in shown:
                yield ready(thumbnail_path(path), pictures[path].thumbnail)
            if _is_picture(path) and pictures[path].fault:  # What cannot be read cannot be cleaned.
                yield ready(path, pictures[path].thumbnail)
            elif _is_picture(path) and pictures[path].has_metadata:
                yield copied(path, file)._replace(make=partial(without_metadata, file))
            else:
                yield copied(path, file)
        originals = {pdf_beside_page(paper): own_link(paper, "pdf") for paper in self.catalog.papers}
        for copy, original in originals.items():
            if copy and original in files:
                yield copied(copy, files[original])


def _is_picture(path: str) -> bool:
    return path.lower().endswith(PICTURE_SUFFIXES)
