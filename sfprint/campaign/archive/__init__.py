"""The files that an archive carries: packing them, and getting them back."""
