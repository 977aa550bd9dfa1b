"""The plugin and the build driver: the only code that imports MkDocs."""
