"""The steps of a build, which the commands, the plugin and the preview all call. Start with build.py."""
