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
  kind: Kind of work
  keywords: Keywords
  topics: Topics
  categories: Categories
  sessions: Sessions
  award: Award
  selected: Selected
  image: Picture
  note: Curator’s note

work_kinds:
  conference: Conference paper
  journal: Journal article
  preprint: Preprint
  book: Book
  chapter: Book chapter
  thesis: Thesis
  report: Report
  other: Other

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
  preprint: Preprint
  published: Published version

editorial_notices:
  retracted: Retracted
  withdrawn: Withdrawn
  expression_of_concern: Expression of concern
  corrected: Corrected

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
  papers: Papers
  search: Search
  sessions: Sessions
  venues: Venues
  topics: Topics
  authors: Authors
  reading_list: Reading list

frame:
  site: Site
  papers: Papers
  search: Search papers
  downloads: Downloads and feed

counts:
  papers: {one: "{count} paper", other: "{count} papers"}

# The words after the home page's numbers.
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
  selected: Selected papers
  all_selected: {other: "All {count} selected papers"}
  recent: Newest papers
  some: From the collection
  open_map: Explore the map
  map: A map of the papers, on which like papers stand together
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
  derived: Derived title
  more_authors: {other: "and {count} more"}
  et_al: et al.
  including: ", including "
  fact: "{label}: {value}"
  cited_by: "Cited by {count}"
  count_source: "OpenAlex, {date}"

views:
  label: Show papers as
  compact: Compact list
  rows: Full rows
  cards: Cards

growth:
  by_year: Papers by year
  by_quarter: Papers by quarter
  quarter: "Q{quarter} {year}"
  others: Others
  left_out:
    one: "{count} paper is older or has no date, and is left out."
    other: "{count} papers are older or have no date, and are left out."

contribute:
  add: Add a paper
  add_form: "Title:\nLink:\n"
  correct: Suggest a correction
  correction_title: "Correction: {title}"

paper:
  derived: This title was derived from the abstract. The source gave none.
  is_so: "Yes"
  why_topics: Why these topics?
  set_by_owner: set by the site’s owner
  keywords: "Keywords:"
  related: Related papers
  cited_papers: Papers here that it cites
  citing_papers: Papers here that cite it
  citations: Citations
  count_with_source: "{count} (OpenAlex, {date})"
  read_notice: Read the notice

look_up:
  by_title: "No link to this paper is known. Search for the title:"
  by_phrase: "No link to this paper is known. Search for a phrase of the abstract:"

new:
  title: Newly added
  description: Papers by the day they were added to this site.
  latest_only: {other: "The {count} papers that were added to this site last, by day."}
  all: All additions
  first: First papers
  mark: New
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
  all_of: {one: "{count} category", other: "All {count} categories"}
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
  single: Topics with one paper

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

widgets:
  skip: Skip to content
  dark: Dark colours
  map: Show on the map
  close: Close
  copy: Copy
  copied: Copied.
  selected: Selected. Copy it with Ctrl+C or ⌘C.
  loading: Loading…
  more: Show more

loading:
  failure: '{heading}: {cause}.'
  retry: Retry
  missing: '{file} could not be loaded'
  damaged: '{file} is damaged'
  outdated: the site has been updated, so please reload this page
  abstract_failed: The abstract could not be shown

search:
  filters_on:
    one: Filters ({count})
    other: Filters ({count})
  filters: Filters
  clear: Clear all
  more:
    one: Show more ({count} left)
    other: Show more ({count} left)
  waiting: Searching…
  failed: The results could not be shown
  by_authors: Papers by {names}
  keyword: 'Keyword: {keyword}'
  papers:
    one: '{count} paper'
    other: '{count} papers'
  show_unfiltered:
    one: Show {count} paper without the filters
    other: Show {count} papers without the filters
  show_everything: Show all papers
  none_pass: Nothing passes these filters. {link}.
  corrected: Showing results for {corrected}, not “{typed}”.
  suggested: Did you mean {suggested}?
  no_match: Nothing matches “{typed}”. Try fewer words, or join alternatives with OR.
  similar_names: 'Similar names: {names}.'
  heading: Search
  browse: Papers
  no_papers: No papers
  no_words: “{typed}” has no words to search for.
  close:
    one: '{count} close match'
    other: '{count} close matches'
  papers_and_close: '{papers} and {close}'
  close_label: Close matches, which lack some of your words
  partial: No paper has all of these words, so the filters' counts and Export cover the close matches.
  leave_out_close: Leave them out
  every_word: No close matches
  topics: 'Browse by topic: {topics}'
  find_option: Find in {label}
  no_value: None
  no_option: Nothing here has that name.
  has_code: Has code
  starred: Starred
  unread: Unread
  all_options:
    one: Show all {count}
    other: Show all {count}
  fewer_options: Show fewer
  unseen_options:
    one: Type above to find {count} more.
    other: Type above to find {count} more.
  remove_filter: Remove filter {label}
  filter_failed: This filter could not be shown
  labelled: '{label}: {value}'
  highest_first: '{label}, highest first'
  most_cited: Most cited
  latest_first: '{label}, latest first'

suggest:
  failed: Suggestions could not be shown
  label: Suggestions
  count:
    one: '{count} suggestion'
    other: '{count} suggestions'
  and_others: '{name} et al.'
  kinds:
    category:
      one: Category · {count} paper
      other: Category · {count} papers
    topic:
      one: Topic · {count} paper
      other: Topic · {count} papers
  all: All results for “{query}”
  no_match: Nothing matches “{query}”
  corrected: Showing results for {query}
  author: Author
  close: Close match
  derived: Derived title

authors:
  no_match: No family name begins like this. {link}.
  other_letters: Other
  papers: Papers
  given_names: Search given names too
  none: No authors are listed here.
  failed: The authors could not be shown

reading:
  by_category: Category
  no_category: No category
  no_topic: No topic
  no_venue: No venue
  noted: Notes on papers without a star
  gone: No longer on this site
  failed: Your papers could not be shown
  summary:
    one: '{count} starred paper, {read} read'
    other: '{count} starred papers, {read} read'
  removed: Removed from your list. Star it again to keep it.
  because: Because you starred {papers}
  because_of_many:
    one: Because you starred {papers}, and {count} other
    other: Because you starred {papers}, and {count} others
  related_failed: Related papers could not be shown
  none_related: No unread paper is related to your stars.

storage:
  damaged: 'This entry was damaged. It read: {text}'
  blocked: This browser blocks storage for this site, so your changes will be lost when you leave this page.
  full: This browser's storage is full, so your changes will be lost when you leave this page.
  newer: Part of your reading list was saved by a newer version of this site, and cannot be used here. Try reloading.
  download: Download backup
  dismiss: Dismiss
  no_list: Your list could not be shown

backup:
  too_large: it is larger than {size} MB
  damaged: its paper number {number} is damaged
  merged:
    one: Merged {count} paper from {file} into your list.
    other: Merged {count} papers from {file} into your list.
  refused: '{file} was not restored: {cause}. Nothing has changed.'
  not_json: it is not valid JSON
  too_new: it needs a newer version of this site
  not_a_backup: it is not a reading list backup

share:
  on_disk: 'This site is on your disk: on another copy, put the part from # after its reading-list.html.'
  about:
    one: The link holds {count} paper, and none of your notes.
    other: The link holds {count} papers, and none of your notes.
  link: Share link
  heading: Share this list
  unreadable: This link is damaged, or needs a newer version of this site.
  damaged: This link is damaged, so papers may be missing.
  cut: This link was cut short, so papers may be missing.
  received: Shared with you
  failed: The papers could not be shown
  absent:
    one: 'Left out: {count} paper that this site does not have.'
    other: 'Left out: {count} papers that this site does not have.'
  add:
    one: Add {count} paper to my list
    other: Add {count} papers to my list

controls:
  of_paper: '{action}: {title}'
  star: Star
  read: Mark read
  note: Note
  cite: Cite
  your_note: Your note
  note_hint: A note, for you alone

shortcuts:
  next: Next paper
  previous: Previous paper
  open: Open the paper
  abstract: Show or hide the abstract
  note: Write a note; Esc leaves it
  help: Show these keys
  heading: Keyboard shortcuts
  hint: Keyboard shortcuts (?)
  space: Space
  enter: Enter
  use_letters: Use the letter keys
  starred: Marked starred
  not_starred: Not starred
  read: Marked read
  not_read: Not read
  main_paper: From related papers, back to the main one

search_page:
  sort: Sort by
  best: Best match
  newest: Newest first
  oldest: Oldest first
  by_title: Title, A–Z
  results: Results
  tips: Search tips
  tip_phrase: these words, in order
  tip_exclude: leave a word out
  tip_either: either word
  tip_field: in that field only
  tip_label: by venue or topic
  tip_status: by status or category
  tip_year: a year or a range
  no_script: Search needs JavaScript. Without it, browse by {venue}.
  venue: venue

authors_page:
  no_script: The list of authors needs JavaScript.
  find: Find an author
  find_hint: Find by family name
  letters: Family name begins with
  all: All

reading_page:
  heading: Reading list
  no_script: The reading list is kept in your browser, and needs JavaScript.
  share: Share
  print: Print
  group: Group by
  topic: Topic
  backup: Back up
  restore: Restore
  empty: No starred papers yet
  how: Star a paper in any list, or on its own page, and it appears here.
  browse: Browse the papers
  similar: More like my stars
  about: Your list is kept in this browser alone. Back it up before you clear your browsing data, or to carry it
    to another device. CSV and Markdown exports include your notes; share links never do.
  gone: These stay in your list and your backups, but cannot be exported or shared.
  keys: In a list, {j} and {k} move, {s} stars and {x} marks read. {help} shows every key.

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

programme:
  title: Programme
  whole: The whole programme
  next: Coming up
  days: Days
  zone: "{name} ({offset})"
  times_in: Times are in
  event_time: "Event time: {zone}"
  my_time: "My time: {zone}"
  your_time: "{time} your time"
  all_day: All day
  until: Until {day}
  chair: "Chair: {name}"
  link: Join or read more
  in_programme: See it in the programme
  when: When and where
  calendar: Add to calendar
  calendar_hint: Download the whole programme as an iCalendar file
  show_papers: Show papers
  room: Room
  all_rooms: All rooms
  now: Now
  view: View
  everything: Everything
  mine: My schedule
  pick: "In my schedule: {title}"
  my_calendar: Add my schedule to calendar
  empty: Your schedule is empty
  how: Star a paper anywhere on this site, or press + on an event in the programme. It then appears here.
  events: {one: "{count} event", other: "{count} events"}
  clashes: {one: "{count} with a clash", other: "{count} with clashes"}
  clashes_with: Clashes with {titles}
  skipped: You are skipping this.
  no_time: Starred, but not in the programme
  failed: Your starred papers could not be loaded
  not_kept: This browser is not keeping your choice of events, so it will be lost when you leave this page.
  cancelled: Cancelled
  changes: {one: "{count} change to your schedule", other: "{count} changes to your schedule"}
  changed: "{title} has changed. It was {before}, and is now {after}."
  renamed: "{before} is now called {title}."
  gone: "{title} ({before}) is no longer in the programme."
  an_event: An event that you added
  paper_left: "{paper} is no longer in {title}."
  noted: Got it
  will_restore:
    one: This will add {count} choice to your schedule.
    other: This will add {count} choices to your schedule.
  restored:
    one: Added {count} choice to your schedule.
    other: Added {count} choices to your schedule.
  loads_from: Plays here, from {site}

highlights:
  heading: What stands out
  awards: Awards
  highest: "Highest: {field}"
  common: Unusually common here
  rose: Rising
  fell: Falling
  topic: Topic
  here: Here
  against_year: Others, {year}
  against_all: Other venues
  against_edition: "{edition}"
  method: Shares of papers, by their topics. Differences that chance could explain are left out.
  themes: Themes in the titles
  small_venues:
    one: "{count} venue with fewer than {fewest} papers is left out."
    other: "{count} venues with fewer than {fewest} papers are left out."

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

menu:
  open: Menu
  more: More
  all_pages: All pages
  drawer: Pages and contents

references:
  one: Reference
  copy: Copy references
  heading: References
  details: Details
  kinds:
    journal: Journal articles
    conference: Conference papers
    book: Books
    chapter: Book chapters
    thesis: Theses
    report: Reports
    preprint: Preprints
    other: Other works

embedded:
  empty: No papers here yet.

restore:
  heading: Restore {file}
  other_site: This backup is from another site, {name}, at {address}
  other_address: This backup is from another site, or from this one at another address, {address}
  unfamiliar: This backup may be from another site, since most of its papers are not on this one.
  will_add:
    one: This will add to {count} paper, and take nothing away.
    other: This will add to {count} papers, and take nothing away.
  nothing_new: Your list already has everything in this backup.
  absent:
    one: '{count} paper in the backup is not on this site.'
    other: '{count} papers in the backup are not on this site.'
  unchecked: The site could not be asked whether it has these papers.
  left_out:
    one: 'Left out: {count} paper that a newer version of this site has saved.'
    other: 'Left out: {count} papers that a newer version of this site has saved.'
  more:
    one: And {count} more paper
    other: And {count} more papers
  star: star
  read_mark: read mark
  note: note
  add: Add to my list
  full: this browser’s storage is full
  not_kept:
    one: Showing {count} paper from {file} until you leave this page. This browser blocks storage.
    other: Showing {count} papers from {file} until you leave this page. This browser blocks storage.
  undo: Undo
  undone: What {file} added has been taken out again.
