"""Geometry for the pages, in millimetres with y running down."""
