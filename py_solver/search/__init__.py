"""The searches. None of them knows which game it serves.

Each long search is a generator that pauses every few milliseconds. Whoever drives it can show
progress, stop at a deadline or drop it, with no threads and no signals.
"""
