"""YAML that people edit by hand."""
