"""Everything that goes into site_src/: Markdown pages, charts, feeds, downloads and assets."""
