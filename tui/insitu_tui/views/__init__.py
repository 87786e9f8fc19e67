"""What is shown, one file to a subject. The commands, the app and the reports share it."""
