import { useEffect, useState } from "preact/hooks";
import { facts, pointCount, t, wordCount } from "../../../language/messages";
import { BeingPlayed, isBeingPlayed } from "../../../puzzle/BeingPlayed";
import { Problem } from "../../../puzzle/Problem";
import { PuzzleStage } from "../../../puzzle/PuzzleStage";
import { unusualRules } from "../../../puzzle/Summary";
import { go } from "../../../state/address";
import { refuse } from "../../../state/notices";
import { useTally } from "../../../state/progress";
import { retries } from "../../../state/python";
import { allRounds, isBest, type Result, type Round, settle } from "../../../state/rounds";
import { Progress } from "../../../ui/Alert";
import { problemWith } from "../../../ui/asking";
import { Button, singleTap } from "../../../ui/Button";
import type { Choices } from "../../../ui/fields";
import { Tabs } from "../../../ui/Tabs";
import { Heading, lengthText } from "../parts";
import { ChallengeDialog } from "./ChallengeDialog";
import { FoundWords, MissedWords, Versus } from "./lists";
import { ShareChart, shareText } from "./ShareChart";
import { roundTitle } from "./starting";

type Tab = "versus" | "missed" | "found" | "progress";

/** A round that has ended. */
export function Review({ round }: { round: Round }) {
  const { result, rivals } = round;
  const [isSharing, setSharing] = useState(false);
  useTally(result && pointCount(result.score));
  useEffect(() => {
    if (result) return;
    settle(round).then((error) => error && refuse(error.message, problemWith(error)?.remedy));
  }, [retries.value]);
  const lessons = result ? <Lessons round={round} result={result} /> : <Progress />;
  return (
    <>
      <Heading title={roundTitle(round)} />
      <main class="board-screen review">
        <div class="messages">
          <Problem />
          <div class="score-line">
            <b role="status">{result ? pointCount(result.score) : t("Counting…")}</b>
            <small>{result && facts(standing(result), unusualRules())}</small>
          </div>
          <div class="row">
            <Button class="primary" disabled={!result} onClick={singleTap(() => setSharing(true))}>
              {rivals.length ? t("Send your result") : t("Challenge a friend")}
            </Button>
            <Button onClick={singleTap(() => go({ place: "play", screen: "new" }))}>
              {t("New board")}
            </Button>
          </div>
        </div>
        <PuzzleStage />
        <section class="results" aria-label={t("Review")}>
          {isBeingPlayed.value ? <BeingPlayed /> : lessons}
        </section>
      </main>
      {isSharing && result && (
        <ChallengeDialog round={round} result={result} onClose={() => setSharing(false)} />
      )}
    </>
  );
}

function standing(result: Result): string {
  const { words, toBeat } = result;
  return facts(
    wordCount(words.length),
    isBest(result) ? t("a new best") : toBeat && t("best {best, number}", { best: toBeat }),
  );
}

function Lessons({ round, result }: { round: Round; result: Result }) {
  const tabs: Choices<Tab> = [
    ...(round.rivals.length ? [["versus", t("Compared")] as const] : []),
    ["missed", t("Missed")],
    ["found", t("Found")],
    ["progress", t("Progress")],
  ];
  const [tab, setTab] = useState<Tab>(tabs[0][0]);
  const Lesson = { versus: Versus, missed: MissedWords, found: FoundWords, progress: OverTime }[
    tab
  ];
  return (
    <Tabs<Tab> label={t("Review")} tabs={tabs} current={tab} onChoose={setTab}>
      <Lesson round={round} result={result} />
    </Tabs>
  );
}

function OverTime({ round, result }: { round: Round; result: Result }) {
  const soFar = allRounds().filter(({ startedAt }) => startedAt <= round.startedAt);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
    <div class="view scrolling over-time" tabIndex={0}>
      <p>{facts(shareText(result), lengthText(round.seconds))}</p>
      <ShareChart rounds={soFar} />
      {result.wasSeen && (
        <p class="aside">{t("A board whose answers you have seen sets no best.")}</p>
      )}
    </div>
  );
}
