"""Imports spread over a Ray cluster. Ray itself is loaded by `connect`."""

from retrieval.cluster.connecting import connect

__all__ = ["connect"]
