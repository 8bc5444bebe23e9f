"""The pieces that handouts and the newspaper are made of. Each is a `Figure`, and a template puts them together."""
