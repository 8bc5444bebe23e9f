"""The command line. A command parses what was typed, calls `sfprint.api`, and shows the result."""
