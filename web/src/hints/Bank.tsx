import { useMemo } from "preact/hooks";
import type { Match } from "../../generated/bridge";
import { cssColour, palette } from "../board/palette";
import { letterCount, t } from "../language/messages";
import { type Showing, showingWord, useBoard } from "../puzzle/on-board";
import { Summary } from "../puzzle/Summary";
import { solution } from "../state/answer";
import { lengthOf } from "../state/matches";
import { useTally } from "../state/progress";
import { language, link } from "../state/puzzle";
import { singleTap } from "../ui/Button";
import { Remark } from "../ui/fields";
import { WordList } from "../ui/WordList";
import { Clues, isSecret } from "./Clues";
import { FoundBox, known, progress, reveal, useFinding } from "./found";

const LONGEST_LEFTOVER = 300;

/** A word search: its bank in view, and each word struck off and drawn as it is found. */
export function Bank() {
  const finding = useFinding(progress);
  const { hints, chosenLetters, choose } = finding;
  const { words = [], missing = [], leftover = "" } = solution.value ?? {};
  const { made, message, title, shows } = link.value;
  const groups = useMemo(
    () => [{ items: shows === "none" ? (hints?.found ?? []) : words }],
    [words, shows === "none" && hints],
  );
  const chosen = words.find(({ letters }) => letters === chosenLetters);
  // The first colour is left to the word being traced.
  const trails = new Map(
    hints?.found.map(({ letters, path }, place) => [letters, { path, colour: place + 1 }]),
  );
  const isDone = trails.size > 0 && !hints?.words.length;
  const tally =
    hints &&
    t("{found, number} of {all, number} found", {
      found: trails.size,
      all: trails.size + hints.words.length,
    });
  useTally(finding.typed && tally);

  function showing(): Showing {
    const overlay = { trails: [...trails.values()] };
    if (!chosen) {
      const next = shows === "none" && hints?.words[0];
      const text = next
        ? t("Trace each word from end to end.")
        : t("Trace each word from end to end. For a hint, tap it in the list.");
      const action = next
        ? { label: t("Give me a hint"), run: singleTap(() => choose(next)) }
        : undefined;
      return {
        overlay,
        caption: isDone ? { title: t("All found"), text: title } : { text, action },
      };
    }
    const trail = trails.get(chosen.letters);
    if (trail) return showingWord({ ...chosen, path: trail.path, paths: undefined }, trail.colour);
    if (known(chosen) > 1) return showingWord(chosen);
    const action = known(chosen)
      ? {
          label: t("Show the word"),
          run: singleTap(() => reveal(chosen, chosen.letters.length + 1)),
        }
      : { label: t("Show where it starts"), run: singleTap(() => reveal(chosen, 1)) };
    const path = chosen.path.slice(0, known(chosen));
    return {
      overlay: { ...overlay, marks: path.map((cell) => ({ cell, kind: "hint" })) },
      caption: {
        title: isSecret(chosen) ? letterCount(lengthOf(chosen)) : chosen.word,
        action,
        path,
      },
    };
  }
  useBoard(finding.tracing.over(showing()));

  function lookOf({ word, letters }: Match) {
    const trail = trails.get(letters);
    if (!trail) return { text: word };
    return {
      text: word,
      label: t("{word}, found", { word }),
      struck: true,
      colour: cssColour(trail.colour, palette.value),
    };
  }
  const toggle = (match: Match) => choose(match.letters === chosenLetters ? undefined : match);
  const spare =
    leftover &&
    leftover.length <= LONGEST_LEFTOVER &&
    t("Letters left over: {letters}", { letters: leftover });
  return (
    <>
      <Summary text={tally ?? t("Counting…")}>
        <FoundBox finding={finding} placeholder={t("Or type them")} />
      </Summary>
      <div class="view">
        <Remark class="reward">{isDone && (made ? message : spare)}</Remark>
        <Remark>
          {missing.length > 0 && t("Not on the board: {words}.", { words: missing.join(", ") })}
        </Remark>
        <Remark>{finding.caveat}</Remark>
        {shows === "clues" ? (
          <Clues
            words={words}
            isFound={({ letters }) => trails.has(letters)}
            chosen={chosen}
            onChoose={toggle}
          />
        ) : (
          <WordList
            label={t("Words to find")}
            language={language.value}
            groups={groups}
            lookOf={lookOf}
            chosen={chosen}
            onChoose={toggle}
          />
        )}
      </div>
    </>
  );
}
