"""The agents that users bring: Python objects, and endpoints that run their own tools."""
