sources:
  - path: papers                 # A column called Session puts each paper in its session.
    venue: Owl Workshop
    year: 2027
programme:
  path: programme.csv            # Also a workbook, an iCalendar file or MiniConf's calendar.
  time_zone: Europe/Vienna       # Where the event is.
  place: Graz, Austria           # For the home page.
topics: false                    # Show your sessions alone, with no automatic topics.
