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
