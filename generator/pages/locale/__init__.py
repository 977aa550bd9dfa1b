"""The interface's text in the site's language."""
