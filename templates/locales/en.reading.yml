shortcuts:
  main_paper: From related papers, back to the main one

storage:
  no_list: Your list could not be shown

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
