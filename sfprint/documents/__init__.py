"""What goes on the pages: one module a document."""
