import { useMemo } from "preact/hooks";
import type { Cell, Hints, Match } from "../../generated/bridge";
import { facts, letterCount, pointCount, t } from "../language/messages";
import { type Showing, showingWord, useBoard } from "../puzzle/on-board";
import { RareSwitch } from "../puzzle/RareSwitch";
import { Summary } from "../puzzle/Summary";
import { isStopped, knowsCommon, solution } from "../state/answer";
import { lengthOf, pointsFor, shownWord, veiled } from "../state/matches";
import { useTally } from "../state/progress";
import { game, language, link, puzzle } from "../state/puzzle";
import { singleTap } from "../ui/Button";
import { Remark, Toggle } from "../ui/fields";
import { Menu } from "../ui/Menu";
import { WordList } from "../ui/WordList";
import { countedGroup, type Look } from "../ui/word-rows";
import { FoundBox, known, progress, reveal, useFinding } from "./found";

/** No spoilers: how many words are left and where, then one letter at a time. */
export function WordsLeft() {
  const { bonusWords, roundSeconds } = game.value;
  const commonOnly = progress.value.commonOnly ?? bonusWords;
  // In a timed game's hundreds, the counts would crowd the tiles.
  const tileCounts = progress.value.tileCounts ?? !roundSeconds;
  const finding = useFinding(progress, commonOnly);
  const { hints } = finding;
  const groups = useMemo(() => groupsOf(hints), [hints]);
  const chosen = hints?.words.find(({ letters }) => letters === finding.chosenLetters);
  const tally = hints && tallyOf(hints);
  useTally(puzzle.value.progress.hints && tally);
  useBoard(finding.tracing.over(showing(chosen, tileCounts ? hints : undefined)));

  const revealMore = singleTap((match: Match) => {
    finding.choose(match);
    reveal(match, known(match) + 1);
  });
  return (
    <>
      <Summary
        text={tally ?? (isStopped.value ? "" : t("Counting…"))}
        extra={!commonOnly && <RareSwitch />}
      >
        <Menu icon="filter" label={t("What to count")} isActive={commonOnly !== bonusWords}>
          <Toggle
            label={t("Counts on tiles")}
            isOn={tileCounts}
            onSwitch={(on) => progress.update({ tileCounts: on })}
          />
          {knowsCommon.value && (
            <Toggle
              label={t("Common only")}
              isOn={commonOnly}
              onSwitch={(on) => progress.update({ commonOnly: on })}
            />
          )}
        </Menu>
      </Summary>
      <div class="view">
        <FoundBox finding={finding} placeholder={t("Words you have found")} />
        <Remark>
          {solution.value?.from_bank &&
            t("These hints are for the puzzle's own words, not the dictionary's.")}
        </Remark>
        <Remark>{finding.caveat}</Remark>
        <WordList
          label={t("Words left")}
          language={language.value}
          groups={groups}
          lookOf={lookOf}
          chosen={chosen}
          onChoose={revealMore}
        />
      </div>
    </>
  );
}

function tallyOf({ found, words }: Hints): string {
  const isEstimate = game.value.bonusWords && !solution.value?.from_bank;
  const count = words.length;
  return facts(
    t("{count, number} found", { count: found.length }),
    pointsFor(found) && pointCount(pointsFor(found)),
    isEstimate ? t("about {count, number} left", { count }) : t("{count, number} left", { count }),
  );
}

/** A made board's own words, and then the rest by length. */
function groupsOf(hints?: Hints) {
  const byLength = new Map<number, Match[]>([[0, []]]);
  for (const match of hints?.words ?? []) {
    const length = hints?.hidden.includes(match.letters) ? 0 : lengthOf(match);
    if (!byLength.get(length)?.push(match)) byLength.set(length, [match]);
  }
  return [...byLength].map(([length, items]) =>
    countedGroup(length ? letterCount(length) : t("Hidden for you"), items),
  );
}

function lookOf(match: Match): Look {
  const hidden = lengthOf(match) - known(match);
  if (hidden <= 0) return { text: shownWord(match) };
  const start = [...match.letters].slice(0, known(match)).join("");
  const label = facts(
    start,
    t("{hidden, plural, one {# hidden letter} other {# hidden letters}}", { hidden }),
  );
  return { text: veiled(match.letters, known(match)), label };
}

function showing(chosen?: Match, counted?: Hints): Showing {
  const badges = counted?.uses.flatMap((counts, row) =>
    counts.map((uses, column) => ({
      cell: [row, column] satisfies Cell,
      starts: counted.starts[row][column],
      uses,
    })),
  );
  if (!chosen) {
    const text = counted
      ? t("Trace words here. Tiles count the words that start there (left) and use them (right).")
      : t("Trace words on the board. For a hint, tap a hidden one in the list.");
    return { overlay: { badges }, caption: { title: link.value.title, text } };
  }
  if (known(chosen) >= lengthOf(chosen)) return showingWord(chosen);
  const action = {
    label: t("Show the word"),
    run: singleTap(() => reveal(chosen, lengthOf(chosen))),
  };
  return { overlay: { badges }, caption: { title: lookOf(chosen).text, action } };
}
