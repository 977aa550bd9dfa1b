# Publishes the site on GitHub Pages. Once, in the repository's settings, set Pages > Source to "GitHub Actions".
name: Pages

on:
  push:
  pull_request:
  workflow_dispatch:

env:
  # What pip installs: git+https://github.com/OWNER/paperindex@COMMIT, or the path of a wheel in this repository.
  # Never the bare name: paperindex is not on PyPI.
  PAPERINDEX_SOURCE: ""

permissions: {}

# One at a time, so that each build starts from the addresses that the last one published.
concurrency:
  group: pages-${{ github.ref }}
  cancel-in-progress: false

jobs:
  check:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - name: Install paperindex
        run: |
          python -m pip install "${PAPERINDEX_SOURCE:?fill it in at the top of .github/workflows/pages.yml}"
      - name: Check the sources
        run: paperindex check --strict

  build:
    if: github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - name: Install paperindex
        run: |
          python -m pip install "${PAPERINDEX_SOURCE:?fill it in at the top of .github/workflows/pages.yml}"
      - id: pages
        uses: actions/configure-pages@v6
      - uses: actions/cache@v6
        with:
          path: |
            .paperindex/cache
            .paperindex/published-addresses.tsv
          key: paperindex-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: paperindex-
      # The live site carries the ledger of its addresses, so nothing has to be committed back.
      - name: Fetch the published addresses
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
        run: |
          mkdir -p .paperindex
          status=$(curl --silent --show-error --location --retry 3 --write-out '%{http_code}' \
            --output .paperindex/fetched "${SITE_URL%/}/addresses.tsv?run=$GITHUB_RUN_ID")
          case "$status" in
            200) mv .paperindex/fetched .paperindex/published-addresses.tsv ;;
            404) echo "The site has no addresses yet." ;;
            *) echo "::error::The site answered $status. Building without its ledger could break links."; exit 1 ;;
          esac
      - name: Build the site
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
        run: |
          paperindex build --out site
          cp site/addresses.tsv .paperindex/published-addresses.tsv
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
