"""What a commit of the keyword index leaves behind when it is cut short."""

from pathlib import Path

from retrieval.library.integrity import segment_files


def clear(folder: Path) -> None:
    """The next commit gives its deletions the same file names, and tantivy refuses to write over a file.

    The caller holds the library's lock.
    """
    try:
        committed = set(segment_files((folder / "meta.json").read_bytes()))
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return  # there is no index, or a damaged one that will be built again
    for path in folder.glob("*.del"):
        if path.name not in committed:
            path.unlink(missing_ok=True)
