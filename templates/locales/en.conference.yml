# The text of a conference's programme, in English.
programme:
  title: Programme
  whole: The whole programme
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
  loads_from: Plays here, from {site}
