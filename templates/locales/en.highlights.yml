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
