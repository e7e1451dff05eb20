import { useMemo, useState } from "preact/hooks";
import type { Match } from "../../../generated/bridge";
import { facts, pointCount, t } from "../../language/messages";
import { showingWord, useBoard } from "../../puzzle/on-board";
import { RareSwitch, rare, rareCount } from "../../puzzle/RareSwitch";
import { Summary } from "../../puzzle/Summary";
import { isStopped, solution, useAsked } from "../../state/answer";
import { isRare, pointsFor, shownWord } from "../../state/matches";
import { progressIn, useTally } from "../../state/progress";
import { game, language } from "../../state/puzzle";
import { refusedBy, setRefused } from "../../state/settings";
import { Button, IconButton, singleTap } from "../../ui/Button";
import { useWakeLock, useWindowEvent } from "../../ui/hooks";
import { isPlainKey } from "../../ui/keys";

const STEPS: Partial<Record<string, number>> = {
  " ": 1,
  ArrowRight: 1,
  ArrowLeft: -1,
  Backspace: -1,
};
const WORDS_AHEAD = 2;

/** The letters of each word that has had its turn, so that a correction deals none twice. */
const progress = progressIn<{ played: string[] }>("play", { played: [] });

/** For a timed round: one large word at a time, in the order that earns most for least swiping. */
export function OneAtATime() {
  const { result, error } = useAsked("play", !isStopped.value && {});
  const dealt = isStopped.value ? solution.value?.words : result;
  const [name, code] = [game.value.name, language.value];
  const [refused, { counts }, { played }] = [refusedBy(name, code), rare.value, progress.value];
  const order = useMemo(
    () =>
      (dealt ?? []).filter(
        (match) => (counts || !isRare(match)) && !refused.includes(match.letters),
      ),
    [dealt, counts, refused],
  );
  const hadTurn = new Set(played);
  const left = order.filter(({ letters }) => !hadTurn.has(letters));
  const match = left.at(0);
  const hasMore = dealt && !match && !counts && rareCount() > 0;
  const [lastRefused, setLastRefused] = useState("");

  function move(step: number) {
    // Read afresh, as quick presses may come between two drawings.
    const { played } = progress.value;
    const current = order.find(({ letters }) => !played.includes(letters));
    if (step < 0) progress.update({ played: played.slice(0, -1) });
    else if (current) progress.update({ played: [...played, current.letters] });
    else if (hasMore) rare.update({ counts: true });
  }
  useKeys(move);
  useWakeLock();

  const shown = match && showingWord(match);
  // With no time to wait for an animation, the path is drawn whole.
  useBoard({ ...shown, overlay: { ...shown?.overlay, animated: false }, onTile: () => move(1) });
  const soFar = order.filter((one) => one === match || hadTurn.has(one.letters));
  const tally = facts(
    t("{place, number} of {all, number}", { place: soFar.length, all: order.length }),
    pointCount(pointsFor(soFar)),
  );
  useTally(played.length > 0 && dealt && tally);

  const refuse = singleTap(({ letters }: Match) => {
    setLastRefused(letters);
    setRefused(name, code, letters, true);
  });
  const ending = order.length ? t("That's all") : t("No words");
  const headline = match ? shownWord(match) : dealt ? ending : "…";
  const ahead = left
    .slice(1, 1 + WORDS_AHEAD)
    .map(shownWord)
    .join(", ");
  return (
    <>
      <Summary text={dealt ? tally : t("Searching…")} extra={<RareSwitch />} />
      <div class="view">
        <Button class="big-word" onClick={() => move(1)}>
          {/* The language decides the capitals: in Turkish, i is İ. */}
          <bdi
            lang={match ? code : undefined}
            style={{ "--letters": Math.max(9, headline.length) }}
          >
            {headline}
          </bdi>
          <small>
            {ahead && t("Tap for the next: {words}", { words: ahead })}
            {hasMore &&
              t("{count, plural, one {Tap for # rare word} other {Tap for # rare words}}", {
                count: rareCount(),
              })}
            {error?.message}
          </small>
        </Button>
        <div class="row turn-controls">
          <IconButton
            icon="rewind"
            label={t("First word")}
            onClick={() => progress.update({ played: [] })}
          />
          <IconButton icon="back" label={t("Previous word")} onClick={() => move(-1)} />
          <span />
          {refused.includes(lastRefused) && (
            <Button class="link" onClick={() => setRefused(name, code, lastRefused, false)}>
              {t("Undo")}
            </Button>
          )}
          {match && (
            <Button
              title={t("Skip this word on every board of this game")}
              onClick={() => refuse(match)}
            >
              {t("Not in the game")}
            </Button>
          )}
        </div>
      </div>
    </>
  );
}

/** Space means next whichever button has the focus. Only a box that is being typed in keeps it. */
function useKeys(move: (step: number) => void): void {
  function stepFor(event: KeyboardEvent) {
    const { key, target } = event;
    const isTyped = key === " " ? "main:has(.editor.open) input, input:not(.tile-input)" : "input";
    const isTaken =
      target instanceof Element && target.closest(`${isTyped}, textarea, select, dialog`);
    return isTaken || !isPlainKey(event) || (event.defaultPrevented && key !== " ")
      ? undefined
      : STEPS[key];
  }
  useWindowEvent("keydown", (event) => {
    const step = stepFor(event);
    // On the board, Space has already been taken for a tap on a tile.
    if (step && !event.defaultPrevented) move(step);
    if (step) event.preventDefault();
  });
  // Firefox presses a button as Space comes up.
  useWindowEvent("keyup", (event) => stepFor(event) && event.preventDefault());
}
