/** The words to hide: typed, pasted, from a file or from a ready theme. */

import { useState } from "preact/hooks";
import type { Tally } from "../../../generated/bridge";
import { openLink } from "../../entering/receiving";
import { facts, letterCount, t, wordCount } from "../../language/messages";
import { textOf } from "../../puzzle/text-files";
import { clearRefusal } from "../../state/notices";
import { ask } from "../../state/python";
import { useReply } from "../../ui/asking";
import { Button } from "../../ui/Button";
import { Chips, Field, Remark, TextArea, Toggle } from "../../ui/fields";
import { pickFile } from "../../ui/files";
import { useWindowEvent } from "../../ui/hooks";
import { Columns } from "./Columns";
import { DraftBox } from "./DraftBox";
import {
  change,
  clear,
  type Draft,
  draft,
  example,
  game,
  hasSpangram,
  isTheme,
  order,
  replaceWords,
  themes,
  typeWords,
  wordsLanguage,
} from "./draft";
import type { Making } from "./making";

export function Words({ making }: { making: Making }) {
  const { tally } = making;
  const { words, book } = draft.value;
  const [replaced, setReplaced] = useState<Draft>();
  const undoable = (act: () => void) => {
    setReplaced(example.peek() ? undefined : draft.peek());
    clearRefusal();
    act();
  };
  const undo = () => {
    change(replaced ?? {});
    setReplaced(undefined);
  };
  const type = (text: string) => {
    setReplaced(undefined);
    clearRefusal();
    typeWords(text);
  };
  const take = (text: string) => undoable(() => replaceWords(text));
  const open = async (file: File) => {
    const text = await textOf(file, wordsLanguage.peek());
    if (text !== undefined) take(text);
  };
  useReceiving(take, open);

  const links = (
    <div class="row">
      {replaced && (
        <Button class="link" onClick={undo}>
          {t("Undo")}
        </Button>
      )}
      {!example.value && (
        <Button class="link" onClick={() => undoable(clear)}>
          {t("Clear")}
        </Button>
      )}
      <Button class="link" onClick={() => pickFile(open)}>
        {t("Open file")}
      </Button>
    </div>
  );
  const isOneList = book !== "lists" && !example.value;
  return (
    <div class="make-words stack">
      {hasSpangram.value && (
        <DraftBox name="spangram" label={t("Spangram: the word that names the theme")} />
      )}
      <Field label={wordsLabel()} beside={links}>
        {(id) => (
          <TextArea
            id={id}
            dir="auto"
            value={words}
            placeholder={example.value?.words}
            onText={type}
          />
        )}
      </Field>
      <p role="status" class="aside">
        {summary(making)}
      </p>
      {isOneList && tally && tally.needed > 0 && <Filling tally={tally} />}
      {isOneList && tally && tally.lists > 1 && (
        <Button class="link" onClick={() => change({ book: "lists" })}>
          {t(
            "{count, plural, one {Make a book of this list} other {Make a book of these # lists}}",
            { count: tally.lists },
          )}
        </Button>
      )}
      {isOneList && tally && <Reading tally={tally} />}
      {game.value.showsBank && (example.value || isTheme.value) && <Themes />}
    </div>
  );
}

/** Before the rest of the page hears of them, which would take them for a board to solve. */
function useReceiving(take: (text: string) => void, open: (file: File) => void): void {
  const receive = (event: Event, data: DataTransfer | null) => {
    event.stopPropagation();
    const [text, file] = [data?.getData("text/plain"), data?.files[0]];
    const isInBox =
      event.target instanceof Element &&
      event.target.matches("textarea, input:not([type=checkbox])");
    // Cells copied from a spreadsheet come with a picture of themselves.
    if (file && (event.type === "drop" || !text)) open(file);
    else if (isInBox || !text?.trim()) return;
    else if (!openLink(text)) take(text);
    event.preventDefault();
  };
  useWindowEvent("paste", (event) => receive(event, event.clipboardData), { capture: true });
  useWindowEvent("drop", (event) => receive(event, event.dataTransfer), { capture: true });
}

function wordsLabel(): string {
  if (draft.value.book === "lists") return t("Lists, each under a # title");
  if (hasSpangram.value) return t("Theme words");
  return game.value.scored ? t("Name or message to hide") : t("Words to hide");
}

function summary({ tally, ready }: Making): string {
  if (example.value) return t("This is an example. Type or paste your own words.");
  const sheets = ready?.sheets ?? [];
  const puzzles =
    sheets.length > 1 &&
    t("{count, plural, one {# puzzle} other {# puzzles}}", { count: sheets.length });
  if (!tally || draft.value.book === "lists") return facts(puzzles);
  const { words, clues, letters, needed } = tally;
  const board = !draft.value.book && sheets[0]?.board;
  return facts(
    wordCount(words),
    clues && t("{count, plural, one {# clue} other {# clues}}", { count: clues }),
    needed
      ? t("{letters} of {needed, plural, one {# letter} other {# letters}}", { letters, needed })
      : letterCount(letters),
    board && `${board.length}×${board[0].length}`,
    puzzles,
  );
}

/** How the words were read. */
function Reading({ tally: { table, clues, notes } }: { tally: Tally }) {
  return (
    <>
      <Remark>{notes.join(" ")}</Remark>
      {table.rows.some((row) => row.length > 1) && <Columns table={table} />}
      {clues > 0 && (
        <Toggle
          label={t("Print the clues under the grid")}
          isOn={draft.value.list === "clues"}
          onSwitch={(isOn) => change({ list: isOn ? "clues" : "words" })}
        />
      )}
    </>
  );
}

function Themes() {
  if (!themes.value.length) return null;
  return (
    <fieldset class="make-themes">
      <legend>{t("Or start from a theme")}</legend>
      <div class="chips" lang={wordsLanguage.value}>
        {themes.value.map(([name, words]) => (
          <Button
            key={name}
            aria-pressed={words === draft.value.words}
            onClick={() => replaceWords(words, name)}
          >
            {name}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

/** Where the words must fill the board: how far they do, and words that would help. */
function Filling({ tally: { letters, needed, maySuggest } }: { tally: Tally }) {
  const [isAsked, setAsked] = useState(false);
  return (
    <>
      <progress
        class={letters > needed ? "over" : ""}
        max={needed}
        value={letters}
        aria-label={t("Letters so far")}
      />
      {maySuggest && isAsked && <Suggestions />}
      {maySuggest && !isAsked && (
        <Button class="link" onClick={() => setAsked(true)}>
          {t("Suggest words")}
        </Button>
      )}
    </>
  );
}

function Suggestions() {
  const {
    result = [],
    error,
    isWaiting,
  } = useReply(order.value, (request, signal) => ask("suggest", request, { signal }));
  const add = (word: string) => {
    const words = draft.peek().words.replace(/[\s,;]+$/, "");
    const separator = words.match(/\n|[,;] ?/)?.[0] ?? (words.includes(" ") ? " " : ", ");
    change({ words: words ? words + separator + word : word });
  };
  if (isWaiting) return <Remark>{t("Looking for words…")}</Remark>;
  if (!result.length) return <Remark>{error?.message ?? t("No word of the theme fits.")}</Remark>;
  return <Chips title={t("Tap a word to add it")} words={result} onChoose={add} />;
}
