"""The model answers that the lesson shows, Watch steps through and the tests judge.

word_search   one word
by_prefix     many words, with a set of their prefixes
by_trie       many words, with a trie that drops those found
any_board     Python only: the same for a real game, with holes, Qu, blanks and a dictionary

The files are shown as they stand, so they have no docstrings and keep their lines short.
`variants` makes the other answers, and the exercises, from them.
"""
