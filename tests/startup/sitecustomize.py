"""Python loads this in each process that a test starts. Most of their time goes on imports."""

import gc

gc.set_threshold(50_000)
