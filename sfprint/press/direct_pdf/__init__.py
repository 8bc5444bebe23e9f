"""Paints drawings straight into the PDF, which halves the time that a page takes.

A drawing is already measured, so laying out its paths and captions as elements only finds what we knew. This leans on
WeasyPrint's insides, so `extract.usable` keeps it to the version that it is tested with.
"""
