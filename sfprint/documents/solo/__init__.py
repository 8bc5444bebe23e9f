"""The solo book: a campaign as a graph of entries, which are then numbered and printed."""
