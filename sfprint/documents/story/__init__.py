"""The printed story: handouts, the newspaper, and the GM's pages on each thread."""
