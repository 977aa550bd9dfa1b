"""Turning a MarkdownPage into text, through templates/pages/ or the owner's replacements."""

import traceback
from functools import cached_property
from pathlib import Path

import jinja2

from generator.model.problem import InputError
from generator.model.project import Project
from generator.pages import front_matter
from generator.pages.guard import guarded
from generator.pages.outputs import MarkdownPage
from generator.runtime.resources import TEMPLATES, folder_digest
from generator.text import RichText


class PageRenderer:
    def __init__(self, project: Project) -> None:
        self.folders = [TEMPLATES / "pages"]
        if named := project.options.page_templates:
            if not (project.root / named).is_dir():
                raise InputError(named, None, "the page_templates folder does not exist")
            self.folders.insert(0, project.root / named)
        self.digest = folder_digest(*self.folders)

    def __getstate__(self) -> dict[str, object]:
        return {"folders": self.folders, "digest": self.digest}

    @cached_property
    def environment(self) -> jinja2.Environment:
        environment = jinja2.Environment(
            loader=jinja2.FileSystemLoader(self.folders),
            auto_reload=False,
            undefined=jinja2.StrictUndefined,
            keep_trailing_newline=True,
            trim_blocks=True,
        )
        environment.filters["markdown"] = _as_markdown
        return environment

    def render(self, page: MarkdownPage) -> bytes:
        meta = front_matter.load(page.front_matter)[1] if len(self.folders) > 1 else {}  # Ours do not use it.
        try:
            body = self.environment.get_template(page.template).render(page.context, meta=meta)
        except jinja2.TemplateError as error:
            raise template_problem(error) from None
        return page.front_matter + b"\n" + body.encode()


def _as_markdown(text: RichText | str, links: bool = True) -> str:
    return guarded((text if isinstance(text, RichText) else RichText.parse(text)).markdown(links))


def template_problem(error: jinja2.TemplateError) -> InputError:
    """Name the template and line at fault. Jinja puts them into the traceback."""
    if isinstance(error, jinja2.TemplateSyntaxError):
        return InputError(error.filename or "template", error.lineno, error.message or "bad template")
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if Path(frame.filename).suffix != ".py"]
    cause = f"there is no template {error.name}" if isinstance(error, jinja2.TemplateNotFound) else str(error)
    return InputError(frames[-1].filename, frames[-1].lineno, cause) if frames else InputError("", None, cause)
