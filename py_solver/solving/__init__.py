"""Solving a puzzle under a game's rules, and what is built on that.

A `puzzle` goes to the `solver` for its kind of game, which makes a `solution`. `check`, `hints`,
`score` and `trace` are other questions about a puzzle.
"""
