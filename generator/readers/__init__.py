"""Files in, clean records out.

`discovery` lists the files and `reading` reads them. `formats` finds the entries of a file, `normalise` cleans them
whatever the format, and `publication` decides which may be published.
"""
