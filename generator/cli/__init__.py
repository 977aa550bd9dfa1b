"""The commands."""

from generator.cli.app import main

__all__ = ["main"]
