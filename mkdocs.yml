site_name: Paper index
site_description: Search, browse and shortlist the papers.
site_url: !ENV [SITE_URL, ""]
docs_dir: site_src

theme:
  name: material

plugins:
  - paperindex:
      version: 2
      sources: [papers]
      # A real project commits its ledger; this checkout also builds other people's sources.
      ledger: .paperindex/addresses.tsv
