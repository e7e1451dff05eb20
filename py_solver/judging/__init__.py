"""Testing a learner's own `exist` or `findWords`. Each module imports only from those above it.

limits       running Python that may never end
cases        the boards and words that code is tried on
hard         the boards on which a trick saves most of the work
recording    a board that notes which cells are read and written
submission   the learner's code, in any language
python       from a file, or as a function
drivers      in another language, which a driver in `languages/` calls
programs     those drivers and any other program, as processes
attempt      one call of the submission on one case
shrinking    from a case that fails to the smallest that does
flawed       searches that make the classic mistakes on purpose
mistakes     naming one of those, where the evidence shows it
judgement    what the learner is told
stages       all of that, in order
"""

from ..work import finish
from .judgement import Judgement
from .python import Function, Python
from .stages import Judge


def judge(function: Function, diagonal: bool = False) -> Judgement:
    """Test `exist(board, word)` or `findWords(board, words)`, or a `Solution` that has one.

    >>> judge(lambda board, word: word in "".join(board[0])).failure.board
    [['a'], ['b']]

    What it prints is kept from the terminal, and it is stopped if it runs on and on.
    """
    return finish(Judge(Python(function), bool(diagonal)))
