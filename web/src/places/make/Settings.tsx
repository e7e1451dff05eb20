/** All that can be chosen, apart from the words. What most leave alone is folded away. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { languageName, t } from "../../language/messages";
import { catalogue } from "../../state/games";
import { Button } from "../../ui/Button";
import { type Choices, Field, Remark, Segments, Select, TextArea, Toggle } from "../../ui/fields";
import { DraftBox } from "./DraftBox";
import {
  BLANK,
  change,
  DRAWN,
  type Draft,
  draft,
  game,
  hasSpangram,
  preferences,
  wordsLanguage,
} from "./draft";
import type { Making } from "./making";

export function Settings({ making }: { making: Making }) {
  const { search, showsBank } = game.value;
  const { diagonal, size, shape } = draft.value;
  // A board with a spangram has the usual outline, unless one is left from a book of lists.
  const showsOutline = !hasSpangram.value || Boolean(size || shape);
  return (
    <div class="make-settings stack">
      <DraftBox
        name="title"
        label={hasSpangram.value ? t("Title: a clue to the theme") : t("Title")}
      />
      {search === "lines" && <Difficulty />}
      {search === "paths" && showsBank && (
        <Toggle
          label={t("Words may also step diagonally")}
          isOn={diagonal}
          onSwitch={(diagonal) => change({ diagonal })}
        />
      )}
      <UnderTheGrid hasClues={Boolean(making.tally?.clues)} />
      <div>
        {showsOutline && (
          <Fold label={outlineLabel()} holds={["size", "shape", "message"]}>
            <Outline />
          </Fold>
        )}
        <Fold label={t("Language and lettering")}>
          <Lettering />
        </Fold>
        <Fold label={t("Paper, instructions and QR code")} holds={["instruction"]}>
          <Paper usualInstruction={making.pages?.instruction ?? ""} />
        </Fold>
        <Fold label={t("Versions for a class, and books")} holds={["versions", "book"]}>
          <VersionsAndBook />
        </Fold>
      </div>
    </div>
  );
}

interface FoldProps {
  label: string;
  /** It opens by itself if one of these is set, so that no old choice shapes a new puzzle unseen. */
  holds?: (keyof Draft)[];
  children: ComponentChildren;
}

function Fold({ label, holds = [], children }: FoldProps) {
  const isSet = holds.some((name) => draft.value[name] !== BLANK[name]);
  const [wasSet, setWasSet] = useState(isSet);
  if (isSet && !wasSet) setWasSet(true);
  return (
    <details class="fold" open={wasSet}>
      <summary>{label}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

function Choice<Value extends string>(
  props: Parameters<typeof Segments<Value>>[0] & { remark?: string },
) {
  return (
    <div>
      <div class="field">
        <span aria-hidden="true">{props.label}</span>
        <Segments {...props} />
      </div>
      <Remark>{props.remark}</Remark>
    </div>
  );
}

function Difficulty() {
  const { directions } = draft.value;
  const remarks: Record<string, string> = {
    easy: t("Words run across and down."),
    medium: t("Words run across, down and diagonally."),
    hard: t("Words run every way, backwards too."),
  };
  return (
    <Choice
      label={t("Difficulty")}
      choices={[
        ["easy", t("Easy")],
        ["medium", t("Medium")],
        ["hard", t("Hard")],
      ]}
      value={directions}
      onChoose={(directions) => change({ directions })}
      remark={remarks[directions]}
    />
  );
}

function UnderTheGrid({ hasClues }: { hasClues: boolean }) {
  const { list } = draft.value;
  const count = t("Only a count");
  // The other games never give their words away.
  const choices: Choices<Draft["list"]> = game.value.showsBank
    ? [
        ["words", t("Words")],
        ["clues", t("Clues")],
        ["none", count],
      ]
    : [
        ["words", count],
        ["clues", t("Clues")],
      ];
  const lacksClues = list === "clues" && !hasClues;
  return (
    <Choice
      label={t("Under the grid")}
      choices={choices}
      value={list}
      onChoose={(list) => change({ list })}
      remark={
        lacksClues
          ? t(
              "There are no clues yet. Give each word a line, with a colon and then its clue, or paste a table.",
            )
          : ""
      }
    />
  );
}

function outlineLabel(): string {
  const labels = {
    lines: t("Size, shape and secret message"),
    covers: t("Size and shape"),
    paths: t("Size"),
  };
  return labels[game.value.search];
}

function Outline() {
  const { search, scored, size } = game.value;
  const { shape, drawing } = draft.value;
  const names: Record<string, string> = {
    circle: t("Circle"),
    diamond: t("Diamond"),
    heart: t("Heart"),
    star: t("Star"),
    triangle: t("Triangle"),
  };
  const shapes = catalogue.shapes.map((name) => [name, names[name] ?? name] as const);
  return (
    <>
      {shape !== DRAWN && (
        <DraftBox
          name="size"
          label={t("Size")}
          placeholder={scored ? size.join("x") : t("To suit the words")}
        />
      )}
      {search !== "paths" && (
        <Select
          label={t("Shape")}
          choices={[
            ["", search === "lines" ? t("Rectangle") : t("To suit the words")],
            ...shapes,
            [DRAWN, t("Your own")],
          ]}
          value={shape}
          onChoose={(shape) => change({ shape })}
        />
      )}
      {shape === DRAWN && (
        <Field label={t("Your shape: X for a letter, a dot for a hole")}>
          {(id) => (
            <TextArea
              id={id}
              class="drawing"
              value={drawing}
              onText={(drawing) => change({ drawing })}
            />
          )}
        </Field>
      )}
      {search === "lines" && (
        <DraftBox name="message" label={t("Message in the letters left over")} />
      )}
    </>
  );
}

function Lettering() {
  const { letters, isLargePrint } = preferences.value;
  return (
    <>
      <Select
        label={t("Language of the words")}
        choices={catalogue.languages.map(({ code }) => [code, languageName(code)])}
        value={wordsLanguage.value}
        onChoose={(language) => change({ language })}
      />
      <Choice
        label={t("Letters in the grid")}
        choices={[
          ["capital", t("Capitals")],
          ["small", t("Small letters")],
        ]}
        value={letters}
        onChoose={(letters) => preferences.update({ letters })}
      />
      <Toggle
        label={t("Large print")}
        isOn={isLargePrint}
        onSwitch={(isLargePrint) => preferences.update({ isLargePrint })}
      />
      {game.value.showsBank && (
        <Toggle
          label={t("Keep accents in the grid")}
          isOn={draft.value.accents}
          onSwitch={(accents) => change({ accents })}
        />
      )}
    </>
  );
}

function Paper({ usualInstruction }: { usualInstruction: string }) {
  const { paper, hasQrCode } = preferences.value;
  const { instruction } = draft.value;
  const reset = instruction !== null && (
    <Button class="link" onClick={() => change({ instruction: null })}>
      {t("Use the usual ones")}
    </Button>
  );
  return (
    <>
      <Choice
        label={t("Paper")}
        choices={[
          ["a4", "A4"],
          ["letter", t("US Letter")],
          ["6x9", t("6×9 inches")],
        ]}
        value={paper}
        onChoose={(paper) => preferences.update({ paper })}
      />
      <Field label={t("Instructions")} beside={reset}>
        {(id) => (
          <TextArea
            id={id}
            dir="auto"
            value={instruction ?? usualInstruction}
            onText={(instruction) => change({ instruction })}
          />
        )}
      </Field>
      <Toggle
        label={t("A QR code that opens the puzzle to play")}
        isOn={hasQrCode}
        onSwitch={(hasQrCode) => preferences.update({ hasQrCode })}
      />
    </>
  );
}

function VersionsAndBook() {
  const { book } = draft.value;
  const books: Choices<Draft["book"]> = [
    ["", t("No book")],
    ["lists", t("A puzzle for each of many lists")],
    // Words that must fill a board cannot be dealt out by number.
    ...(game.value.spangram ? [] : [["dealt", t("One long list, dealt into puzzles")] as const]),
  ];
  return (
    <>
      <DraftBox
        name="versions"
        label={t("Versions, with the same words in other places")}
        placeholder="1"
        isCount
      />
      <Select
        label={t("Book")}
        choices={books}
        value={book}
        onChoose={(book) => change({ book })}
      />
      {book === "dealt" && (
        <DraftBox name="wordsPerPuzzle" label={t("Most words in a puzzle")} isCount />
      )}
      <p class="aside">
        {book === "lists"
          ? t("Start each list with a line such as “# Animals”.")
          : t("A book has a title page, page numbers, and the answers at the back.")}
      </p>
    </>
  );
}
