"""From a template and its variables to HTML and CSS."""
