PYTHON ?= python3
SOURCES ?=
BIN := .venv/bin

.PHONY: site serve test lint

site: .venv/installed
	$(BIN)/paperindex build $(SOURCES)

serve: .venv/installed
	$(BIN)/paperindex serve $(SOURCES)

# Without npm, the few tests that need its packages are skipped.
test: .venv/installed-dev $(if $(shell command -v npm),node_modules/installed)
	$(BIN)/python -m compileall -q generator  # Tests start hundreds of builds, perhaps with bytecode caching off.
	PATH="$(CURDIR)/$(BIN):$$PATH" $(BIN)/pytest -n auto

lint: .venv/installed-dev node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	npm run --silent lint
	npm run --silent types

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch .venv/installed $@

node_modules/installed: package-lock.json
	npm ci --no-audit --no-fund
	touch $@
