"""The adapter between MkDocs and a build. No other code imports MkDocs."""
