menu:
  open: Menu
  more: More
  all_pages: All pages
  drawer: Pages and contents

embedded:
  empty: No papers here yet.
