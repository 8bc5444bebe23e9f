"""The desk: a page in the browser over the same files. It parses, calls `sfprint.api` and shows."""
