cite:
  heading: Cite this paper
  gone: This paper is no longer on the site.
  failed: The citation could not be shown
  citation: Citation
  format: Format
  download: Download
  export: Export
  collecting: Collecting the papers…
  exported: {one: "Exported {count} paper.", other: "Exported {count} papers."}
  nothing: No papers to export.
  not_loaded: The papers could not be loaded. Try again.
  derived_title: Title derived from the abstract
  no_authors: Authors unknown
  # The words of the links in a Markdown list.
  links:
    page: page
    paper: paper
    pdf: pdf
    code: code
    project: project
    data: data
    video: video
    other: other
