"""Watching plain Python search a board, by tracing it as the judge does.

variables   the marks and the trie, found among whatever variables the code has
puzzles     a game's puzzle, as a call of the model answer `any_board`
moments     for the page: each line that runs, of a model answer or a learner's own
steps       for `watch` and the command: the lines of `any_board` that matter, put into words
"""
