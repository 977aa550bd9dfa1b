"""An installed copy needs nothing from the checkout."""

import ast
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
import zipfile
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

from tests.support import ENVIRONMENT, REPOSITORY, git, run


@pytest.mark.parametrize("kind", ["wheel", "git"])
def test_an_installed_copy_runs_in_any_folder(tmp_path, kind):
    source = tmp_path / "source"
    for name in ("generator", "templates"):
        shutil.copytree(REPOSITORY / name, source / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(REPOSITORY / name, source)
    if kind == "wheel":
        run("build", "--wheel", "--no-isolation", "--outdir", tmp_path / "dist", cwd=source)
        (requirement,) = (tmp_path / "dist").iterdir()
        with zipfile.ZipFile(requirement) as wheel:
            script_folders = {name.rpartition("/")[0] for name in wheel.namelist() if name.endswith(".js")}
        assert script_folders == {"generator/templates/bundles"}
    else:
        git(source, "init")
        git(source, "add", "--all")
        git(source, "commit", "--message", "Release")
        requirement = f"git+{source.as_uri()}"

    # The libraries are borrowed from this environment, so the test needs no network.
    venv.create(home := tmp_path / "venv")
    Path(sysconfig.get_path("purelib", vars={"base": home}), "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    scripts = Path(sysconfig.get_path("scripts", vars={"base": home}))
    (folder := tmp_path / "empty").mkdir()

    def installed(program, *arguments):
        done = subprocess.run(
            [scripts / program, *arguments],
            cwd=folder,
            env=ENVIRONMENT | {"PYTHONPATH": ""},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    installed("python", "-m", "pip", "install", "--no-deps", "--no-build-isolation", "--ignore-installed", requirement)
    source.rename(tmp_path / "gone")
    assert str(home) in installed("python", "-c", "from generator.runtime.resources import TEMPLATES; print(TEMPLATES)")
    installed("paperindex", "init")
    installed("paperindex", "build", "--strict")
    assert len(list((folder / "site/papers").iterdir())) == 3
    setting = re.search(r'PAPERINDEX_SOURCE: "(.*)"', (folder / ".github/workflows/pages.yml").read_text())[1]
    assert (folder / setting).read_bytes() == requirement.read_bytes() if kind == "wheel" else setting == ""


def test_every_library_that_we_import_is_declared():
    requirements = tomllib.loads((REPOSITORY / "pyproject.toml").read_text())["project"]["dependencies"]
    declared = {re.match(r"[\w-]+", requirement)[0].lower() for requirement in requirements}
    imported = set()
    for file in (REPOSITORY / "generator").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = [node.module] if isinstance(node, ast.ImportFrom) else [alias.name for alias in node.names]
                imported |= {name.partition(".")[0] for name in names}
    providers = packages_distributions()
    used = {providers[name][0].lower().replace("_", "-") for name in imported - {"generator", *sys.stdlib_module_names}}
    assert declared - used == {"mkdocs-material", "tzdata"}  # MkDocs loads the theme, and zoneinfo the zones.
    assert used - declared == set()
