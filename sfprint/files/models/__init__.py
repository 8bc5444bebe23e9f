"""From a file’s data to checked models, and back."""
