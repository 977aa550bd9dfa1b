site_name: Our papers
site_description: Search, browse and shortlist the papers.
# The workflow sets SITE_URL. If you publish another way, write the site's address here.
site_url: !ENV [SITE_URL, ""]
# Pages that you write in this folder are kept, and appear in the header.
docs_dir: site_src
site_dir: site
exclude_docs: "!.well-known"   # MkDocs leaves out every other hidden file.

theme:
  name: material
  features: [content.code.copy, content.code.annotate, navigation.indexes, navigation.top]
  # logo: assets/logo.png     # A file in site_src/.
  # favicon: assets/icon.png
  # palette:
  #   primary: deep purple    # Any of Material's colours.
  # custom_dir: overrides     # Templates that replace or extend the built-in ones.

# For your own pages. They never change a paper's title or abstract.
markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - footnotes
  - md_in_html
  - toc: {permalink: true}
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences
  - pymdownx.tabbed: {alternate_style: true}
  - pymdownx.tasklist: {custom_checkbox: true}

plugins:
  - paperindex:
      version: 2
      # Files, folders or globs: BibTeX, CSV, xlsx, JSON, YAML, RIS, XML or bare abstracts.
      sources:
        - papers
        # A source may say what its files do not:
        # - path: accepted.xlsx
        #   venue: Owl Workshop
        #   year: 2026
        #   columns: {title: Name of talk}
        # With review, a source's papers wait for `paperindex inbox`, or for the daily pull request:
        # - arxiv: 'cat:cs.SD AND abs:owl'
        #   review: true
      citation_keys: source            # Cite papers by the keys in your .bib, where they have one.
      # corrections: corrections.yml   # Read if it exists: fix fields, hide or merge papers.
      # vocabulary: topics.yml         # Read if it exists: add or change topics.
