"""A campaign’s things as rows, out to a spreadsheet and back."""
