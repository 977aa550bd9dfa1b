# The text of search, the list of authors and the reading list, in English.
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
  browse: Browse papers
  no_papers: No papers
  no_words: “{typed}” has no words to search for.
  close:
    one: '{count} close match'
    other: '{count} close matches'
  papers_and_close: '{papers} and {close}'
  close_label: Close matches, which lack some of your words
  partial: No paper has all of these words, so the filters' counts and Export cover the close matches.
  with_close: The filters' counts and Export include the close matches. {link}.
  leave_out_close: Leave them out
  export_close:
    one: Includes {count} close match.
    other: Includes {count} close matches.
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
  remove_filter: Remove filter {label}
  filter_failed: This filter could not be shown
  labelled: '{label}: {value}'
  highest_first: '{label}, highest first'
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
