"""What is shown of rules, their tests and their scores."""
