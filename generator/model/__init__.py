"""What a paper is: its fields, names and links, every page's address, the options, and problems with input."""
