"""Formats that are lines of plain text."""
