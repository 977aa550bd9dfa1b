"""Doing many small jobs: on every core, and not again when the result is cached."""

from generator.work.cache import Cache, digest
from generator.work.workers import Workers

__all__ = ["Cache", "Workers", "digest"]
