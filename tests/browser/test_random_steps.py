"""Random steps through Solve, compared after each with a model of its three rules."""

from dataclasses import dataclass
from random import Random

from playwright.sync_api import expect

GAMES = ["boggle", "word-hunt", "ruzzle", "squaredle"]
BOARDS = ["cat/ore/dog", "tin/sea/rat", "net/ais/rts"]


@dataclass(frozen=True)
class Puzzle:
    """All that makes a puzzle the one that it is."""

    game: str
    board: str
    language: str = ""
    min: str = ""
    words: str = ""


class Walk:
    """Each step is taken in the page and in the model, whose last puzzle is the one in view."""

    def __init__(self, app, chance):
        self.app, self.chance = app, chance
        self.house_rules, self.progress = {}, {}
        # A link's rules and words are that puzzle's alone.
        self.steps = [Puzzle("ruzzle", "cat/ore/dog", min="5", words="crate")]
        app.open("game=ruzzle&board=cat/ore/dog&min=5&words=crate")

    @property
    def puzzle(self):
        return self.steps[-1]

    def bring_a_board(self):
        """Rule 1."""
        game, language, board = self.puzzle.game, self.puzzle.language, self.chance.choice(BOARDS)
        self.app.paste(board)
        self.steps.append(Puzzle(game, board, language, self.house_rules.get(game, "")))

    def choose_a_game(self):
        """Rule 2."""
        old, game = self.puzzle, self.chance.choice([g for g in GAMES if g != self.puzzle.game])
        self.app.choose_game(game)
        rule = self.house_rules.get(game, "")
        self.steps.append(Puzzle(game, old.board, old.language, rule, old.words))

    def choose_a_language(self):
        """Rule 2."""
        old, language = self.puzzle, "" if self.puzzle.language else "fr"
        self.app.choose_language(language or "en")
        self.steps.append(Puzzle(old.game, old.board, language, old.min, old.words))

    def set_a_house_rule(self):
        """Rule 3. It is set on a board of its own, which it corrects."""
        game, language, rule = self.puzzle.game, self.puzzle.language, self.chance.choice("56")
        board = "".join(self.chance.choices("bdfghlmp", k=9))
        self.app.paste(board).wait().button("Options").click()
        self.app.box("Shortest word").fill(rule)
        self.app.button("Close").click()
        self.house_rules[game] = rule
        self.steps.append(Puzzle(game, board, language, rule))

    def find_a_word(self):
        found = self.progress.get(self.puzzle, "") + self.chance.choice(["rate ", "nest ", "tins "])
        self.progress[self.puzzle] = found
        self.app.box("Found so far").fill(found)

    def go_back(self):
        if len(self.steps) > 1:
            self.app.page.go_back()
            self.steps.pop()

    def let_a_day_pass(self):
        """Rule 3: it changes nothing."""
        self.app.page.evaluate("{ const { now } = Date; Date.now = () => now() + 86_400_000 } 0")

    def restart(self):
        self.app.restart()
        self.steps = [self.puzzle]

    def compare(self):
        for part, text in vars(self.puzzle).items():
            self.app.expect_part(part, text or None)
        self.app.wait().tab("Hints").click()
        expect(self.app.box("Found so far")).to_have_value(self.progress.get(self.puzzle, ""))


STEPS = {Walk.bring_a_board: 9, Walk.choose_a_game: 6, Walk.choose_a_language: 2}
STEPS |= {Walk.set_a_house_rule: 2, Walk.find_a_word: 7, Walk.go_back: 6}
STEPS |= {Walk.let_a_day_pass: 2, Walk.restart: 1}


def test_the_page_follows_the_model(phone):
    chance = Random(1)
    walk = Walk(phone, chance)
    steps = [step for step, times in STEPS.items() for _ in range(times)]
    chance.shuffle(steps)
    walk.compare()
    for step in steps:
        print(step.__name__)
        step(walk)
        walk.compare()
