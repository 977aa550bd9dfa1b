# The text of the map, in English.
map:
  title: Map
  about: Each dot is a paper, and like papers are together. Zoom in for finer names. Lines join a chosen paper to its related ones.
  no_script: The map needs JavaScript.
  picture: A map of the papers. The arrow keys move it, and plus and minus zoom. Its regions are also listed on this page.
  failed: The map could not be shown
  paper_failed: The paper could not be shown
  paper_gone: This paper is not on the map.
  chosen_paper: Chosen paper
  zoom_in: Zoom in
  zoom_out: Zoom out
  whole: Show the whole map
  select: Select
  select_hint: Draw round some papers to list them. You can also hold Shift and drag.
  outline: Drawn region
  legend: Colours
  colour_by: Colour by
  by:
    area: Area
    category: Category
    topic: Topic
  other: Other
  regions: Regions
  no_regions: No part of this map has enough in common to be named.
  within: Regions within {name}
  papers: Papers
  lit:
    one: '{count} of {total} papers'
    other: '{count} of {total} papers'
  nothing_listed: Search, filter, choose a region or draw round some papers to list them here.
  star_all:
    one: Star it
    other: Star all {count}
  starred:
    one: Starred {count} more paper.
    other: Starred {count} more papers.
  undo: Undo
  undone: Those stars are removed.
