# The interface text in English, which every other language falls back to. See docs/languages.md.
version: 1

fields:
  title: Title
  abstract: Abstract
  authors: Authors
  editors: Editors
  venue: Venue
  year: Year
  date: Date
  status: Status
  keywords: Keywords
  topics: Topics
  categories: Categories
  sessions: Sessions
  award: Award
  selected: Selected
  image: Picture
  note: Curator’s note

links:
  pdf: PDF
  paper: Paper
  code: Code
  project: Project
  data: Data
  video: Video
  with_place: "{label} ({place})"

link_labels:
  slides: Slides
  poster: Poster
  talk: Talk
  supplement: Supplement

# What the marks beside authors' names mean.
legend:
  asterisk: Equal contribution
  lone_asterisk: Marked in the source
  dagger: Marked in the source
  double_dagger: Marked in the source
  envelope: Corresponding author
  unknown: Marked in the source

nav:
  home: Home
  all: All papers
  new: New
  people: People
  categories: Categories
  browse: Browse
  search: Search
  sessions: Sessions
  venues: Venues
  topics: Topics
  authors: Authors
  code: Code
  reading_list: Reading list

frame:
  site: Site
  papers: Papers
  search: Search papers
  downloads: Downloads and feed

counts:
  papers: {one: "{count} paper", other: "{count} papers"}

# The words under the home page's numbers.
figures:
  papers: {one: paper, other: papers}
  categories: {one: category, other: categories}
  sessions: {one: session, other: sessions}
  venues: {one: venue, other: venues}
  topics: {one: topic, other: topics}
  authors: {one: author, other: authors}
  members: {one: member, other: members}
  code: {other: with code}

home:
  search: {one: "Search {count} paper", other: "Search {count} papers"}
  selected: Selected papers
  all_selected: {other: "All {count} selected papers"}
  recent: Recent papers
  some: From the collection
  downloads: Take it with you
  catalog: The whole catalog, and a feed of newly added papers.
  compressed_catalog: The whole catalog, compressed with gzip, and a feed of newly added papers.
  feed: Atom feed

listing:
  later_page: "{title}, page {page}"
  description: "Papers: {title}."
  place: "{papers} · page {page} of {pages}"
  search: Search and filter
  feed: Feed
  overview: Overview
  empty: There are none in this collection.
  pages: Pages
  contents: Jump to
  no_year: No year
  previous: Previous
  next: Next
  code_title: Papers with code
  code_description: Papers whose record or abstract links to a code repository.

row:
  abstract: Abstract
  read: Read it
  code: Code
  derived: Derived title
  more_authors: {other: "and {count} more"}
  et_al: et al.
  including: ", including "
  fact: "{label}: {value}"

paper:
  derived: This title was derived from the abstract. The source gave none.
  is_so: "Yes"
  why_topics: Why these topics?
  set_by_owner: set by the site’s owner
  keywords: "Keywords:"
  related: Related papers

look_up:
  by_title: "No link to this paper is known. Search for the title:"
  by_phrase: "No link to this paper is known. Search for a phrase of the abstract:"

new:
  title: Newly added
  description: Papers by the day they were added to this site.
  latest_only: {other: "The {count} papers that were added to this site last, by day."}
  all: All additions
  badge: {other: "{count} new"}
  since_last_visit:
    one: "{count} paper is new since your last visit."
    other: "{count} papers are new since your last visit."

people:
  all: Everyone
  alumni: Alumni
  former: Former member
  website: Website
  email: Email

categories:
  all: All categories
  part_of: Part of

sessions:
  all: All sessions

venues:
  all: All venues
  unknown: Unknown venue
  no_year: No year
  earlier: earlier
  by_name: By name
  heat_map: Topics by venue
  heat_map_help: Each cell is the share of that venue’s papers on a topic, and leads to them.

topics:
  all: All topics
  leading: Leading topics
  trend: Share of each year’s papers
  neighbours: Neighbouring topics
  none: No paper in this collection has a topic.

charts:
  shares: Share of papers by topic
  trend: Share of each year's papers on {topic}
  heat_map: Share of each venue's papers by topic
  mark:
    one: "{label}: {part} of {count} paper ({percent})"
    other: "{label}: {part} of {count} papers ({percent})"

feeds:
  derived: Title derived from the abstract

redirect:
  title: Moved
  message: This page has moved.

not_found:
  title: Page not found
  heading: This page is not here
  advice: The address may be mistyped, or the paper may have left the collection. Try searching for it.
  hint: Title, author or topic
