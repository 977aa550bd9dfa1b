# These people are invented. The site lists them in this order.
version: 1
people:
  Mirela Okonkwo:
    role: Group leader
    about: Mirela studies how machines can listen to a forest.
    url: https://example.org/okonkwo
    email: mirela@example.org
    # photo: photos/mirela.jpg
    links:
      Publications elsewhere: https://example.org/profiles/okonkwo
  Tomas Lindqvist:
    role: PhD student
    group: Students
  Yuna Castellano:
    role: PhD student
    group: Students
    aliases: [Yuna Hayashida]    # Another name that she has published under. Initials need no alias.
  Idris Varga:
    role: Postdoc, now at the Example Institute
    alumni: true
