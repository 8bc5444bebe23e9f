"""One module for each screen: what its pages are given, and what its forms call."""
