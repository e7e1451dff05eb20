import "./EditorPanel.css";
import { useRef } from "preact/hooks";
import { t } from "../language/messages";
import { linkBox, OptionField } from "../puzzle/OptionField";
import { Notes } from "../puzzle/Problem";
import { correctPuzzle, game, isBlank, language, link, puzzle } from "../state/puzzle";
import type { Puzzle } from "../state/saved";
import { wordsIn } from "../state/settings";
import { Button } from "../ui/Button";
import { Field } from "../ui/fields";
import { pickFile } from "../ui/files";
import type { Editor } from "./editor";
import { openBank, openBoard, openLink } from "./receiving";
import { TileTools } from "./TileTools";

/** Where the puzzle is corrected: its text, its tiles, and its game's own options. */
export function EditorPanel({ editor }: { editor: Editor }) {
  const list = wordsIn(language.value).list?.name;
  const placeholder = list
    ? t("Words to find. Leave it empty to use {list}.", { list })
    : t("Words to find. Leave it empty to find them all.");
  const openFile = (label: string, use: (file: File) => unknown) => (
    <Button class="link" aria-label={label} onClick={() => pickFile(use)}>
      {t("Open file")}
    </Button>
  );
  return (
    <section class={editor.isOpen.value ? "editor open" : "editor"} aria-label={t("Puzzle")}>
      {editor.isOpen.value && <TileTools editor={editor} />}
      <div class="texts">
        <Field label={t("Board")} beside={openFile(t("Open file with a puzzle"), openBoard)}>
          {(id) => <BoardBox id={id} editor={editor} />}
        </Field>
        <Field label={t("Words")} beside={openFile(t("Open file with words to find"), openBank)}>
          {(id) => (
            <textarea
              id={id}
              ref={editor.words}
              class="words-text"
              dir="auto"
              placeholder={placeholder}
              {...linkBox("words")}
            />
          )}
        </Field>
      </div>
      <Notes />
      {["directions", "values"].map(
        (name) => game.value.featured.includes(name) && <OptionField key={name} name={name} />,
      )}
    </section>
  );
}

/** Changing some of the text corrects the puzzle; replacing all of it starts another. */
function BoardBox({ id, editor }: { id: string; editor: Editor }) {
  const isReplaced = useRef(false);
  /** The puzzle as it was before a run of deletions, which may end in an empty box. */
  const whole = useRef<Puzzle>(undefined);

  function notice({
    inputType,
    currentTarget: box,
  }: InputEvent & { currentTarget: HTMLTextAreaElement }) {
    isReplaced.current = !(
      box.value.slice(0, box.selectionStart) + box.value.slice(box.selectionEnd)
    ).trim();
    if (!inputType.startsWith("delete")) whole.current = undefined;
    else if (whole.current?.id !== puzzle.peek().id) whole.current = puzzle.peek();
  }

  function change(board: string) {
    if (board === link.peek().board || openLink(board)) return;
    if (board.trim() && !isReplaced.current && !isBlank.peek()) {
      return correctPuzzle({ board }, { doubts: doubtsLeftIn(board) });
    }
    const before = whole.current?.link.board;
    if (before && whole.current?.id === puzzle.peek().id) correctPuzzle({ board: before });
    editor.start(board, [...board.trim()].length <= 1);
  }

  return (
    <textarea
      id={id}
      class="board-text"
      wrap="off"
      placeholder={t("Type or paste the letters")}
      {...linkBox("board", change)}
      onBeforeInput={notice}
      onBlur={() => editor.handIn()}
    />
  );
}

/** A picture's board is in the standard text, so its tiles can be compared one by one. */
function doubtsLeftIn(text: string) {
  const [old, now] = [link.peek().board, text].map((board) =>
    board.split("\n").map((row) => row.trim().split(/ +/)),
  );
  return puzzle.peek().doubts?.filter(([row, column]) => old[row]?.[column] === now[row]?.[column]);
}
