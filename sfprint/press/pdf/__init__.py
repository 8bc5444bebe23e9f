"""From HTML to PDF, and what is then made of the PDF."""
