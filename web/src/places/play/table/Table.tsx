import "./Table.css";
import { batch } from "@preact/signals";
import { useState } from "preact/hooks";
import { Actions } from "../../../entering/Actions";
import { EditableStage } from "../../../entering/EditableStage";
import { EditorPanel } from "../../../entering/EditorPanel";
import { type Editor, useEditor } from "../../../entering/editor";
import { PictureNotes } from "../../../entering/PictureNotes";
import { facts, t } from "../../../language/messages";
import { Problem } from "../../../puzzle/Problem";
import { PuzzleStage } from "../../../puzzle/PuzzleStage";
import { PuzzleTools } from "../../../puzzle/PuzzleTools";
import { unusualRules } from "../../../puzzle/Summary";
import { useSolving } from "../../../puzzle/status";
import { go } from "../../../state/address";
import { solution } from "../../../state/answer";
import { isClockInView, isTimeUp, startClock } from "../../../state/clock";
import { catalogue } from "../../../state/games";
import { refuse } from "../../../state/notices";
import {
  chooseGame,
  game,
  isBlank,
  language,
  link,
  opening,
  puzzle,
  startPuzzle,
} from "../../../state/puzzle";
import { ask, isReady } from "../../../state/python";
import { Progress } from "../../../ui/Alert";
import { Button, singleTap } from "../../../ui/Button";
import { Select } from "../../../ui/fields";
import { ClockBar, chosenLength, Heading, LengthChoice, OtherRound } from "../parts";
import {
  finishRounds,
  hasLists,
  isUpToDate,
  onTable,
  roundInHand,
  roundsOf,
  type TableRound,
  table,
} from "./records";
import { Scoring } from "./Scoring";
import { Seats } from "./Seats";
import { Totals } from "./Totals";

/** People who play on paper round one board: its dice, the clock, their lists and their totals. */
export function Table() {
  useSolving();
  return isClockInView.value && !isTimeUp.value ? <Running /> : <BetweenRounds />;
}

const Running = () => (
  <>
    <ClockBar />
    <main class="table-running">
      <Problem />
      <PuzzleStage
        contents={{ caption: { text: t("Everyone writes down the words they find.") } }}
      />
    </main>
  </>
);

function BetweenRounds() {
  const editor = useEditor();
  const record = roundInHand();
  const isPlayed = record !== null || hasLists() || onTable.value.wasTimed;
  const isEdited = editor.isOpen.value;
  const rounds = roundsOf(record?.sitting ?? table.value.sitting);
  const number = rounds.findIndex(({ id }) => id === record?.id) + 1 || rounds.length + 1;
  return (
    <>
      <Heading title={t("Round {number}", { number })}>
        <PuzzleTools />
      </Heading>
      <main class={`board-screen table ${isEdited ? "" : "small-board"}`}>
        <div class="messages">
          <Totals rounds={rounds} onNewGame={nextRound}>
            {isPlayed && !isEdited && <Onward record={record} rounds={rounds} />}
          </Totals>
          {!isPlayed && !isEdited && <Starting />}
          {(!isPlayed || isEdited) && <Actions editor={editor} />}
          <Problem />
          <PictureNotes editor={editor} />
        </div>
        {record?.isFinished ? <PuzzleStage /> : <EditableStage editor={editor} />}
        {isEdited && <EditorPanel editor={editor} />}
        <section class="results" aria-label={t("Players")}>
          <Progress />
          {isBlank.value ? <Seats /> : <Scoring key={puzzle.value.id} isPaused={isEdited} />}
          <Footnote editor={editor} canCorrect={isPlayed && !isEdited && !record?.isFinished} />
        </section>
      </main>
    </>
  );
}

/** Looking back at an earlier round must not finish the one that is being scored. */
function Onward({ record, rounds }: { record: TableRound | null; rounds: TableRound[] }) {
  const open = record?.isFinished && rounds.find(({ isFinished }) => !isFinished)?.link;
  if (open) return <Button onClick={() => go(open)}>{t("Latest round")}</Button>;
  return (
    <Button
      class="primary"
      disabled={record !== null && !isUpToDate(record)}
      onClick={singleTap(nextRound)}
    >
      {t("Next round")}
    </Button>
  );
}

function nextRound(): void {
  finishRounds();
  startPuzzle({ board: "" });
}

/** An empty table is rolled for. One with dice on it needs only the clock. */
function Starting() {
  const [isRolling, setRolling] = useState(false);
  const { name } = game.value;
  const dice = catalogue.games.filter((other) => other.atTable || other.name === name);
  function start() {
    batch(() => {
      finishRounds();
      onTable.update({ wasTimed: true });
      startClock(link.peek(), chosenLength(name));
    });
  }
  async function roll() {
    const before = opening.peek();
    setRolling(true);
    const [board, error] = await ask("roll", { game: name, language: language.peek() });
    setRolling(false);
    if (error) return refuse(error.message);
    if (opening.peek() !== before || !isBlank.peek()) return;
    batch(() => {
      startPuzzle({ board });
      start();
    });
  }
  const startButton = (label: string, run: () => void, isAble: unknown) => (
    <Button class="primary" disabled={!isAble} onClick={singleTap(run)}>
      {label}
    </Button>
  );
  if (!isBlank.value) {
    return (
      <>
        <div class="row">
          <LengthChoice game={name} />
          {startButton(t("Start the round"), start, solution.value)}
        </div>
        <OtherRound />
      </>
    );
  }
  return (
    <>
      <div class="row">
        <Select
          label={t("Game")}
          choices={dice.map((other) => [other.name, t(other.title)])}
          value={name}
          onChoose={chooseGame}
        />
        <LengthChoice game={name} />
      </div>
      {startButton(t("Roll and start"), roll, isReady.value && !isRolling)}
      <OtherRound />
      <p class="aside">{t("Playing with real dice? Enter their letters:")}</p>
    </>
  );
}

function Footnote({ editor, canCorrect }: { editor: Editor; canCorrect: boolean }) {
  const bank = solution.value?.from_bank && t("Judged by the dictionary, not by your words");
  return (
    <div class="row spread">
      <small role="status">{facts(t(game.value.title), unusualRules(), bank)}</small>
      {canCorrect && (
        <Button class="link" onClick={() => editor.open()}>
          {t("Correct a tile")}
        </Button>
      )}
    </div>
  );
}
