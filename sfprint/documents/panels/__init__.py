"""The screen, the reference and the blank forms, which are all short topics set in columns."""
