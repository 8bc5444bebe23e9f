"""One thin module for each group of commands. They import what they need only when a command runs."""
