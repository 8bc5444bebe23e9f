"""The campaign as one book, to keep."""
