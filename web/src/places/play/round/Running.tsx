import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Match } from "../../../../generated/bridge";
import { type FoundWords, useFinding } from "../../../hints/found";
import { FOUND_BOX } from "../../../hints/tracing";
import { facts, figure, pointCount, t, wordCount } from "../../../language/messages";
import { type Showing, showingVerdict, showingWord, useBoard } from "../../../puzzle/on-board";
import { Problem } from "../../../puzzle/Problem";
import { PuzzleStage } from "../../../puzzle/PuzzleStage";
import { unusualRules } from "../../../puzzle/Summary";
import { useAsked } from "../../../state/answer";
import { pointsFor, shownWord, withWord } from "../../../state/matches";
import { language } from "../../../state/puzzle";
import { bestFor, isRunning, type Round, roundWith, updateRound } from "../../../state/rounds";
import type { Stored } from "../../../storage/records";
import { TextBox } from "../../../ui/fields";
import { WordList } from "../../../ui/WordList";
import { ClockBar } from "../parts";
import { rivalName } from "./challenge";

export function Running({ round }: { round: Round }) {
  const { hints, tracing, typed, type, chosenLetters, choose } = useFinding(wordsOf(round));
  const groups = useMemo(() => [{ items: hints?.found.toReversed() ?? [] }], [hints]);
  const chosen = hints?.found.find(({ letters }) => letters === chosenLetters);

  /** The word last typed, and the list as it then stood. A word traced since then takes the board. */
  const [last, setLast] = useState({ word: "", list: "", isAgain: false });
  const verdict = useAsked("check", last.word !== "" && last.list === typed && { word: last.word });
  function enter(text: string) {
    const entries = text
      .toLowerCase()
      .split(/[\s,;]+/)
      .filter(Boolean);
    const fresh = entries.filter(
      (entry) =>
        !typed
          .toLowerCase()
          .split(/[\s,]+/)
          .includes(entry),
    );
    const list = fresh.reduce(withWord, typed);
    choose();
    type(list);
    setLast({ word: entries.at(-1) ?? "", list, isAgain: !fresh.length });
  }

  function showing(): Showing {
    if (chosen) return showingWord(chosen);
    if (!verdict.result)
      return { caption: { text: typed ? "" : t("Swipe across the tiles of a word.") } };
    const { overlay, caption } = showingVerdict(verdict);
    const isRepeat = last.isAgain && verdict.result.ok;
    return {
      overlay,
      caption: { text: isRepeat ? t("You have that word already.") : caption?.text },
    };
  }
  useBoard(tracing.over(showing()));

  const [rival] = round.rivals;
  const best = hints && bestFor(round, hints.board);
  return (
    <>
      <ClockBar />
      <main class="board-screen running">
        <div class="messages">
          <Problem />
        </div>
        <PuzzleStage />
        <section class="results" aria-label={t("Your progress")}>
          <div class="view">
            <div class="score-line">
              <b role="status">{pointCount(pointsFor(hints?.found ?? []))}</b>
              <small>
                {facts(
                  wordCount(hints?.found.length ?? 0),
                  rival
                    ? t("{name}: {score, number}", { name: rivalName(rival), score: rival.score })
                    : best && t("best {best, number}", { best }),
                  unusualRules(),
                )}
              </small>
            </div>
            <WordBox onWord={enter} />
            <WordList<Match>
              label={t("Your words")}
              language={language.value}
              groups={groups}
              lookOf={(match) => ({ text: shownWord(match), detail: figure(match.score) })}
              chosen={chosen}
              onChoose={choose}
            />
          </div>
        </section>
      </main>
    </>
  );
}

/** The round's words, which take no more after the bell. */
function wordsOf(round: Round): Stored<FoundWords> {
  return {
    get value() {
      return roundWith(round.id) ?? round;
    },
    update: (changes) => void (isRunning(round) && updateRound(round.id, changes)),
  };
}

/** It holds one word at a time, so that none is cut off. Enter or a space hands it in. */
function WordBox({ onWord }: { onWord(text: string): void }) {
  const [text, setText] = useState("");
  const box = useRef<HTMLInputElement>(null);
  // A phone's keyboard would cover the board.
  useEffect(() => void (matchMedia("(pointer: fine)").matches && box.current?.focus()), []);
  function handIn(word: string) {
    setText("");
    if (word.trim()) onWord(word);
  }
  return (
    <form
      class="row"
      onSubmit={(event) => {
        event.preventDefault();
        handIn(text);
      }}
    >
      <TextBox
        ref={box}
        id={FOUND_BOX}
        aria-label={t("Type a word")}
        placeholder={t("Or type a word, and press Enter")}
        enterkeyhint="send"
        value={text}
        onText={(typed) => (/\S[\s,]$/.test(typed) ? handIn(typed) : setText(typed))}
      />
    </form>
  );
}
