"""insitu and Inspect on one dialogue. docs/speed.md has the method."""
