"""Doing many small jobs: on every core, and not again when the result is cached."""

from generator.runtime.cache import Cache, digest
from generator.runtime.workers import Workers

__all__ = ["Cache", "Workers", "digest"]
