import "./Solve.css";
import { Actions } from "../../entering/Actions";
import { EditableStage } from "../../entering/EditableStage";
import { EditorPanel } from "../../entering/EditorPanel";
import { useEditor } from "../../entering/editor";
import { PictureNotes } from "../../entering/PictureNotes";
import { Hints } from "../../hints/Hints";
import { t } from "../../language/messages";
import { BeingPlayed, isBeingPlayed } from "../../puzzle/BeingPlayed";
import { Problem } from "../../puzzle/Problem";
import { PuzzleTools } from "../../puzzle/PuzzleTools";
import { useSolving } from "../../puzzle/status";
import { chooseView, game, link, puzzle } from "../../state/puzzle";
import { Bar } from "../../ui/Bar";
import type { Choices } from "../../ui/fields";
import { Tabs } from "../../ui/Tabs";
import { Answers } from "./answers/Answers";
import { Covers } from "./Covers";
import { GameChoice, GameQuestion } from "./GameChoice";
import { LanguageOffer, MoreLetters, PlayedBefore, Welcome } from "./notes";
import { OneAtATime } from "./OneAtATime";

/** By their names in a link. */
const VIEWS = { answer: Covers, words: Answers, play: OneAtATime, hints: Hints };

/** The kinds of help that the game has. A link that names none opens the first. */
function kindsOfHelp(): Choices<keyof typeof VIEWS> {
  const hints = ["hints", t("Hints only")] as const;
  if (game.value.search === "covers")
    return [["answer", t("The answer")], hints, ["words", t("Every word")]];
  const answers = ["words", t("All answers")] as const;
  return game.value.roundSeconds
    ? [answers, ["play", t("One at a time")], hints]
    : [answers, hints];
}

/** Help with a puzzle from elsewhere. */
export function Solve() {
  useSolving();
  const editor = useEditor();
  const kinds = kindsOfHelp();
  const [view] = kinds.find(([name]) => name === link.value.view) ?? kinds[0];
  const View = VIEWS[view];
  return (
    <>
      <Bar>
        <GameChoice />
        <PuzzleTools />
      </Bar>
      <main class={`board-screen solve on-${view}`}>
        <div class="messages">
          {!editor.isOpen.value && <Welcome />}
          <Actions editor={editor} />
          <Problem />
          <PictureNotes editor={editor} />
          {!editor.isOpen.value && <GameQuestion />}
          <MoreLetters editor={editor} />
          <LanguageOffer />
          {view === "hints" && <PlayedBefore />}
        </div>
        <EditableStage editor={editor} />
        <EditorPanel editor={editor} />
        <section class="results" aria-label={t("Results")}>
          <Tabs label={t("Kinds of help")} tabs={kinds} current={view} onChoose={chooseView}>
            {isBeingPlayed.value ? (
              <BeingPlayed />
            ) : (
              <View key={`${puzzle.value.id} ${link.value.game}`} />
            )}
          </Tabs>
        </section>
      </main>
    </>
  );
}
