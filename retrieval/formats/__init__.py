"""Readers for the files that users bring. Each format's library loads when a file first needs it."""

from retrieval.formats.entries import Deleted, Entry, Skipped
from retrieval.formats.files import read
from retrieval.formats.uploads import read_bytes

__all__ = ["Deleted", "Entry", "Skipped", "read", "read_bytes"]
