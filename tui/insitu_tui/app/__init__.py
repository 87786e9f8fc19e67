"""The Textual app. Its screens call the same library functions as the commands."""
