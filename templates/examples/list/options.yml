sources:
  - papers                       # Markdown lists, BibTeX, spreadsheets and more.
categories:                      # The allowed ones, in order. `check --strict` catches any other.
  - Surveys
  - Listening: [Counting, Identifying]
  - Watching
topics: false                    # Show your categories alone, with no automatic topics.
