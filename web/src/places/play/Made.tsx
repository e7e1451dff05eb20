import { Hints } from "../../hints/Hints";
import { facts, t } from "../../language/messages";
import { BeingPlayed, isBeingPlayed } from "../../puzzle/BeingPlayed";
import { Problem } from "../../puzzle/Problem";
import { PuzzleStage } from "../../puzzle/PuzzleStage";
import { PuzzleTools } from "../../puzzle/PuzzleTools";
import { useSolving } from "../../puzzle/status";
import { solution } from "../../state/answer";
import { game, link } from "../../state/puzzle";
import { Button } from "../../ui/Button";
import { chosenLength, Heading } from "./parts";
import { startRound } from "./round/starting";

/** A puzzle that someone made in Make. */
export function Made() {
  useSolving();
  const { name, title, roundSeconds } = game.value;
  const race = () =>
    startRound({ link: link.value, seconds: chosenLength(name) || roundSeconds || 0 });
  return (
    <>
      <Heading title={link.value.title || t(title)}>
        <PuzzleTools />
      </Heading>
      <main class="board-screen made">
        <div class="messages">
          <Problem />
          {link.value.hidden && link.value.clues && <CluesToHidden />}
          {roundSeconds && (
            <Button class="link" icon="clock" disabled={!solution.value} onClick={race}>
              {t("Start a round against the clock")}
            </Button>
          )}
        </div>
        <PuzzleStage />
        <section class="results" aria-label={t("Your progress")}>
          {isBeingPlayed.value ? <BeingPlayed /> : <Hints />}
        </section>
      </main>
    </>
  );
}

/** A board with no bank has no list in which its clues could stand. */
function CluesToHidden() {
  const clues = new Set(link.value.clues.split("\n").filter(Boolean));
  return (
    <details class="fold" open>
      <summary>{t("Clues")}</summary>
      <p>{facts(...clues)}</p>
    </details>
  );
}
