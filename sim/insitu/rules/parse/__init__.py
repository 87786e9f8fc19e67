"""Reads a file of rules: Markdown, plain text, CSV or YAML."""
