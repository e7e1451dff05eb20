"""Wordtrail: a solver for letter-grid word puzzles."""
