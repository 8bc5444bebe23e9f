"""Paints drawings straight into the PDF, which halves the time that a page takes.

A drawing is already measured, so laying out its paths and captions as elements only finds what we knew. This leans on
WeasyPrint's insides, so pyproject.toml holds it to the version that this is tested with.
"""
