"""How many small changes to right solutions the judge lets by: `python -m tests.bench.mutants`.

A change may leave the code right. So each survivor is tried on other boards, and printed.
"""

import ast
from random import Random

from py_solver.answers.variants import sources
from py_solver.judging.attempt import MOST_LINES
from py_solver.judging.cases import Case
from py_solver.judging.python import Source
from py_solver.judging.stages import Judge
from py_solver.judging.submission import CodeError
from py_solver.work import finish
from tests.solutions import MARKING, TRIE, VISITED

OTHER_BOARDS = 1500
SWAPS = {
    **{ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.GtE: ast.Gt, ast.Eq: ast.GtE, ast.NotEq: ast.Lt},
    **{ast.Add: ast.Sub, ast.Sub: ast.Add, ast.And: ast.Or, ast.Or: ast.And},
    **{ast.In: ast.NotIn, ast.NotIn: ast.In},
}
NAMES = {"r": "c", "c": "r", "rows": "cols", "cols": "rows", "columns": "rows"}


class Unexplained(Judge):
    """Only the verdict is wanted, and the hard boards are about speed."""

    def _explain(self, failed):
        return iter(())

    def _try_hard_boards(self):
        return iter(())


def changes(node):
    """Each is a field of the node, and another value for it."""
    if isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield "value", not node.value
    elif isinstance(node, ast.Constant) and isinstance(node.value, int):
        yield from (("value", node.value + step) for step in (1, -1))
    elif isinstance(node, ast.Name) and node.id in NAMES and isinstance(node.ctx, ast.Load):
        yield "id", NAMES[node.id]
    elif isinstance(node, ast.BinOp | ast.BoolOp) and type(node.op) in SWAPS:
        yield "op", SWAPS[type(node.op)]()
    elif isinstance(node, ast.Compare):
        for at, op in enumerate(node.ops):
            yield "ops", [*node.ops[:at], SWAPS[type(op)](), *node.ops[at + 1 :]]
    elif isinstance(node, ast.FunctionDef | ast.For | ast.If):
        for at in range(len(node.body)):
            yield "body", [*node.body[:at], ast.Pass(), *node.body[at + 1 :]]


def mutants(source):
    tree = ast.parse(source)
    for node in list(ast.walk(tree)):
        for field, value in list(changes(node)):
            before = getattr(node, field)
            setattr(node, field, value)
            yield ast.unparse(tree)
            setattr(node, field, before)


def fails_elsewhere(judge):
    chance = Random(1)
    for _ in range(OTHER_BOARDS):
        height, width = chance.choices(range(1, 6), k=2)
        rows = tuple("".join(chance.choices("abc", k=width)) for _ in range(height))
        sizes = chance.choices(range(1, 9), k=5 if judge.problem.many else 1)
        words = sorted({"".join(chance.choices("abc", k=size)) for size in sizes})
        if kind := judge.runner.attempt(Case(rows, tuple(words)), MOST_LINES).kind:
            return kind != "timeout"  # Without its pruning, a search is slow but right.
    return False


def main():
    answers = sources("answers", "py")
    right = [*(answers[name] for name in ("rarer_end", "by_prefix", "by_trie")), MARKING, VISITED]
    tried = survived = wrong = 0
    for source in [*right, TRIE]:
        lines = ast.unparse(ast.parse(source)).splitlines()
        for mutant in mutants(source):
            tried += 1
            try:
                judge = Unexplained(Source(mutant), False)
            except CodeError:
                continue
            if finish(judge).ok:
                is_wrong = fails_elsewhere(judge)
                survived, wrong = survived + 1, wrong + is_wrong
                pairs = zip(lines, mutant.splitlines(), strict=False)
                old, new = next(pair for pair in pairs if pair[0] != pair[1])
                print("WRONG" * is_wrong, old.strip(), "→", new.strip(), flush=True)
    print(f"{tried} mutants; {survived} survived, of which {wrong} failed on other boards.")


if __name__ == "__main__":
    main()
