"""Paper: the room on a page, and where cards and tiles go."""
