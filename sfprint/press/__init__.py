"""From template to HTML to PDF. Knows no game."""
