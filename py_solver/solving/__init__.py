"""Solving a puzzle under a game's rules, and what is built on that."""
