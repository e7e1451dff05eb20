"""Testing a learner's own `exist` or `findWords`. Each module imports only from those above it.

limits       running code that may never end
submission   the learner's code, from a file or as a function
cases        the boards and words that it is tried on
hard         the boards on which a trick saves most of the work
recording    a board that notes which cells are read and written
attempt      one call of the submission on one case
shrinking    from a case that fails to the smallest that does
flawed       searches that make the classic mistakes on purpose
mistakes     naming one of those, where the evidence shows it
judgement    what the learner is told
stages       all of that, in order
"""

from ..work import finish
from .judgement import Judgement
from .stages import Judge
from .submission import Function, Submission


def judge(function: Function, diagonal: bool = False) -> Judgement:
    """Test `exist(board, word)` or `findWords(board, words)`, or a `Solution` that has one.

    >>> judge(lambda board, word: word in "".join(board[0])).failure.board
    [['a'], ['b']]

    What it prints is kept from the terminal, and it is stopped if it runs on and on.
    """
    return finish(Judge(Submission(function), bool(diagonal)))
