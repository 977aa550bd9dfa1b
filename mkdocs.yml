site_name: Example paper index
site_description: Thirty invented papers, to show what paperindex makes.
site_url: !ENV [SITE_URL, ""]
docs_dir: site_src

theme:
  name: material

plugins:
  - paperindex:
      version: 1
      sources: [papers]
      # A real project commits its ledger; this checkout also builds other people's sources.
      ledger: .paperindex/addresses.tsv
