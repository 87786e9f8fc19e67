"""Writing tests for rules with a model, and keeping their file up to date."""
