"""The judge in each language, and every model answer and exercise through it."""

import json
import shlex
import shutil
import sys
from contextlib import nullcontext

import pytest

from py_solver import PuzzleError
from py_solver.answers.variants import sources
from py_solver.cli import main
from py_solver.judging import cases, programs, stages
from py_solver.judging.cases import Case
from py_solver.judging.python import Source
from py_solver.work import finish
from tests.solutions import VISITED, changed

JAVA = """package my.answers;
public class WordSearch {
    public List<String> findWords(char[][] board, String[] words) {
        System.out.print("looking");
        if (words[0].equals("raise")) return List.of(words[9]);
        while (words[0].equals("endless")) {}
        String first = "" + board[0][0];
        return Stream.of(words).filter(first::equals).collect(Collectors.toList());
    }
}"""
CPP = """class Solution {
public:
    vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
        printf("looking");
        if (words[0] == "raise") return {words[9]};
        while (words[0] == "endless") cout << "more\\n";
        erase_if(words, [&](string word) { return word != string(1, board[0][0]); });
        return words;
    }
};
int main() {}"""
RUBY = """def find_words(board, words)
  print "looking"
  # One word is on the board.

  return words.fetch(9) if words[0] == "raise"
  loop {} if words[0] == "endless"
  words.select { |word| word == board[0][0] }.to_set
end"""
JAVASCRIPT = """export const findWords = (board, words) => {
  console.log("looking", structuredClone(board));
  // One word is on the board.

  if (words[0] === "raise") return words[9].length;
  while (words[0] === "endless");
  return new Set(words.filter((word) => word === board[0][0]));
};"""
SPEAKER = """
import sys
for line in sys.stdin:
    rows, words = line.split()
    print("now looking for", words)
    found = [w for w in words.split(",") if exist([list(row) for row in rows.split("/")], w)]
    print(",".join(found) if sys.argv[1:] else bool(found), flush=True)
"""


def needing(suffix, *values):
    name, compiler, *_ = programs.LANGUAGES[suffix]
    absent = not shutil.which(compiler.split()[0])
    skip = pytest.mark.skipif(absent, reason=f"{name} is not installed")
    return pytest.param(suffix, *values, marks=skip, id=name)


def judged(source, suffix, diagonal=False):
    code = (
        nullcontext(Source(source)) if suffix == ".py" else programs.compiled(source, suffix, None)
    )
    with code as submission:
        return finish(stages.Judge(submission, diagonal))


@pytest.fixture(autouse=True)
def briefly(monkeypatch):
    monkeypatch.setattr(cases, "RANDOM_BOARDS", 60)
    monkeypatch.setattr(cases, "LONG_WALKS", 4)
    monkeypatch.setattr(stages, "hard_boards", lambda _: [])
    monkeypatch.setattr(stages, "MOST_LINES", 400_000)
    monkeypatch.setattr(stages, "_LINES_A_STAGE", 1_500_000)


@pytest.mark.parametrize("suffix", [".py", needing(".js")])
@pytest.mark.parametrize(
    ("name", "diagonal"),
    [(name, False) for name in sources("answers", "py")]
    + [("word_search", True), ("by_trie", True)],
)
def test_model_answers_are_right(suffix, name, diagonal):
    judgement = judged(sources("answers", suffix[1:], diagonal)[name], suffix, diagonal)
    notes = [note[:13] for note in judgement.notes]
    assert judgement.ok and notes == ["It is so slow"] * (name == "by_set")


MISTAKES = {
    "mark_kept": "mark-kept",
    "letter_as_mark": None,
    "grid_copied": "cell-reused",
    "direction_repeated": "direction-missing",
    "taken_for_square": None,
}


@pytest.mark.parametrize("suffix", [".py", needing(".js")])
@pytest.mark.parametrize("name", sources("exercises", "py"))
def test_each_exercise_fails_on_a_small_board(suffix, name):
    failure = judged(sources("exercises", suffix[1:])[name], suffix).failure
    assert failure.mistake == MISTAKES[name] and sum(map(len, failure.board)) <= 4
    assert failure.reads


EACH = [
    needing(".js", JAVASCRIPT),
    needing(".rb", RUBY),
    needing(".java", JAVA),
    needing(".cpp", CPP),
]


@pytest.mark.parametrize(("suffix", "source"), EACH)
def test_a_driver_outlives_printing_errors_and_endless_loops(suffix, source):
    with programs.compiled(source, suffix, None) as code:
        raised, endless, right = (
            code.call(Case.of('"b', word, '"'), 10_000) for word in ("raise", "endless", "b")
        )
    assert (raised.fault.kind, raised.fault.line) == ("raised", None if suffix == ".cpp" else 5)
    assert (endless.fault.kind, endless.printed[:7]) == ("timeout", "looking")
    assert (right.got, right.board, right.printed[:7]) == (['"'], [['"', "b"]], "looking")


@pytest.mark.parametrize(("suffix", "source"), EACH)
def test_a_compile_error_has_its_line(suffix, source):
    lines = source.split("\n")
    lines[4] += " ]"
    with pytest.raises(PuzzleError, match=r"^The code does not compile at line 5: \w[^\n]*$"):
        judged("\n".join(lines), suffix)


def test_a_missing_compiler_is_named(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(PuzzleError, match="Judging Java needs javac, which is not installed"):
        judged(JAVA, ".java")


@pytest.mark.parametrize(
    ("source", "flags", "told"),
    [
        (VISITED + SPEAKER, [], None),
        (VISITED + SPEAKER, ["--many"], None),
        (changed(VISITED, "(1, 0), ", "") + SPEAKER, [], "returned false, but the answer is true."),
        (VISITED + changed(SPEAKER, "[w for", "[w + w for"), ["--many"], 'answer is ["a"].'),
        ("import os; input(); os.abort()", [], "It crashed with SIGABRT."),
        ("input(); raise SystemExit(3)", [], "It ended with status 3 before it answered."),
    ],
    ids=["one", "many", "wrong", "unasked", "signal", "ended"],
)
def test_any_program(capsys, tmp_path, source, flags, told):
    (tmp_path / "my program.py").write_text(source)
    command = shlex.join([sys.executable, str(tmp_path / "my program.py"), *flags])
    assert main(["judge", "--run", command, "--json", *flags]) == bool(told)
    failure = json.loads(capsys.readouterr().out)["failure"]
    assert failure["message"].endswith(told) if told else failure is None


@pytest.mark.parametrize(
    ("arguments", "told"),
    [([], "either a file or --run"), (["--run", "./no-such-program"], "could not be run")],
)
def test_nothing_to_judge(capsys, arguments, told):
    assert main(["judge", *arguments]) == 2 and told in capsys.readouterr().err
