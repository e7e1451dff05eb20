"""The searches. None of them knows which game it serves.

Start with these two. Each can be read by itself, and they do nearly all the work:

word_search   can this word be traced?
boggle        which words of a list can?

The rest goes round them:

grid          the board as linked squares; `cell_sets` has it as bits
one_word      runs `word_search` on a `budget`, and past it turns to `hard/`
many_words    runs `boggle` in slices, with `wildcards` for blanks
best_path     the path that scores most; `coverage` finds every cell that a word can use
lines         words that do not turn

Each long search is a generator that pauses every few milliseconds. Whoever drives it can show
progress, stop at a deadline or drop it, with no threads and no signals.
"""
