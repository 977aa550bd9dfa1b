sources:
  - path: papers                 # BibTeX, spreadsheets and more.
    # files: [assets]            # The folders that hold the PDFs and pictures that entries name.
people: people.yml               # The members: highlighted in bylines, and each with a page.
topics: false                    # No automatic topics.
