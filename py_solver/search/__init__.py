"""The searches. None of them knows which game it serves.

Start with these two. Each can be read by itself, and a plain question runs no other:

word_search   can this word be traced?
boggle        which words of a list can?

The rest goes round them:

grid          the board as linked squares; `cell_sets` has it as bits
many_words    chooses the search, and makes it pause
wildcards     Boggle for a board with blanks
hard/         one word, where those would take too long
coverage      every cell that a word can use
lines         words that do not turn
"""
