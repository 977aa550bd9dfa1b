name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        include:
          - {python: "3.11", targets: lint test}
          - {python: "3.13", targets: lint test}
          - {python: "3.11", targets: test-lowest LOWEST_TESTS=tests}
          - {python: "3.13", targets: test-forks}
    # Debian packages Chromium directly; Ubuntu has it only as a snap.
    container: python:${{ matrix.python }}-bookworm
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: bash .ci/run ${{ matrix.targets }}

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        system: [macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - name: Install without a compiler
        run: |
          python -m pip install --only-binary :all: --editable .
          python -m pip install --editable '.[dev]'
      # Without CI set, tests that need a browser or LaTeX are skipped. UTF-8 mode is for the tests' own files:
      # the commands that they start run without it.
      - run: env -u CI PYTHONUTF8=1 python -m pytest -n auto
