import { useLayoutEffect, useState } from "preact/hooks";
import type { Match } from "../../../generated/bridge";
import { cssColour, palette } from "../../board/palette";
import { coverColour, coverTrails } from "../../board/scene";
import { CoverFacts } from "../../hints/CoverFacts";
import { isLocked, setLocked, useRulings } from "../../hints/findings";
import { facts, t, wordCount } from "../../language/messages";
import { OptionField } from "../../puzzle/OptionField";
import { type Showing, showingWord, useBoard } from "../../puzzle/on-board";
import { Summary } from "../../puzzle/Summary";
import { answered, failure, solution } from "../../state/answer";
import { isOnPath, shownWord } from "../../state/matches";
import { language } from "../../state/puzzle";
import { optionAtFault } from "../../state/python";
import { Button, IconButton } from "../../ui/Button";
import { Swatch } from "../../ui/fields";

const CORRECTIONS = ["found", "rejected", "added"];

/** The sets of words that use every tile once, best first, and the player's corrections. */
export function Covers() {
  const { covers = [], partial = [], leftover, complete } = solution.value ?? {};
  const [rank, setRank] = useState(0);
  const [chosenLetters, setChosen] = useState("");
  const { rule, note } = useRulings();
  useLayoutEffect(() => setRank(0), [answered.value]);
  const cover = covers[rank] ?? covers[0] ?? partial;
  const chosen = cover.find(({ letters }) => letters === chosenLetters);
  /** Choosing a word again shows them all. */
  const choose = (match?: Match) => setChosen(match && match !== chosen ? match.letters : "");

  function showing(): Showing {
    if (chosen) {
      const { overlay, caption } = showingWord(chosen, coverColour(chosen, cover));
      return {
        overlay,
        caption: { ...caption, action: { label: t("Show all"), run: () => choose() } },
      };
    }
    const text =
      leftover && complete
        ? t("No answer uses every letter. Left over: {letters}", { letters: leftover })
        : "";
    return { overlay: { trails: coverTrails(cover) }, caption: { text } };
  }
  useBoard({
    ...showing(),
    onTile: (cell) => choose(cover.find(({ path }) => isOnPath(path, cell))),
  });

  const likeness = rank ? t("a less likely answer") : t("the likeliest answer");
  const summary = facts(wordCount(cover.length), covers.length ? likeness : t("no full answer"));
  const turn = (step: number) => () => setRank((rank + step + covers.length) % covers.length);
  return (
    <>
      <Summary text={answered.value ? summary : t("Searching…")}>
        <CoverFacts />
      </Summary>
      <div class="view scrolling">
        {note}
        <ul class="cover" aria-label={t("Found words")}>
          {cover.map((match) => {
            const word = shownWord(match);
            return (
              <li key={String(match.path)}>
                <Button
                  class="quiet"
                  aria-current={match === chosen || undefined}
                  onClick={() => choose(match)}
                >
                  <Swatch colour={cssColour(coverColour(match, cover), palette.value)} />
                  <bdi lang={language.value}>{word}</bdi>
                  {match.spangram && <small>{t("spangram")}</small>}
                </Button>
                <IconButton
                  icon="lock"
                  label={t("Lock {word}", { word })}
                  aria-pressed={isLocked(match)}
                  onClick={() => setLocked(match, !isLocked(match))}
                />
                <IconButton
                  icon="close"
                  label={t("Reject {word}", { word })}
                  onClick={() => rule(match, false)}
                />
              </li>
            );
          })}
        </ul>
        {covers.length > 1 && (
          <div class="row spread">
            <IconButton icon="back" label={t("Previous answer")} onClick={turn(-1)} />
            <p aria-live="polite">
              {t("Answer {place} of {all}", { place: rank + 1, all: covers.length })}
            </p>
            <IconButton icon="next" label={t("Next answer")} onClick={turn(1)} />
          </div>
        )}
        <details
          class="fold"
          open={CORRECTIONS.includes(optionAtFault(failure.value) ?? "") || undefined}
        >
          <summary>{t("Correct it")}</summary>
          {CORRECTIONS.map((name) => (
            <OptionField key={name} name={name} />
          ))}
        </details>
      </div>
    </>
  );
}
