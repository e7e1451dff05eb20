import { address, replaceAddress } from "../../../../state/address";
import { drafts } from "../../../../state/drafts";
import { stored } from "../../../../storage/records";
import { Button } from "../../../../ui/Button";
import { Segments } from "../../../../ui/fields";
import { type Exercise, exerciseOf } from "../../answers";
import { LanguageChoice, Workbench } from "../../code/Workbench";
import { Stepper } from "../../stepping/Stepper";
import { type Example, useExample } from "../figures/example";

interface Trap extends Example {
  name: Exercise;
  symptom: string;
  cause: string;
}

const TRAPS: Trap[] = [
  {
    name: "mark_kept",
    board: "AA/BC",
    words: "AAB",
    symptom: "It finds most words, but misses AAB on AA/BC.",
    cause:
      "A mark is never taken back. A path that failed leaves its cells blank, so the right path cannot use them. Put the letter back after the loop over the moves.",
  },
  {
    name: "letter_as_mark",
    board: "AB",
    words: "ABX",
    symptom: "It finds ABX on a board that has only A and B.",
    cause:
      'The mark is a character that a word may hold, so a used cell passes for an X. Mark with something that can be no letter, such as "".',
  },
  {
    name: "grid_copied",
    board: "AB",
    words: "ABA",
    symptom: "It takes care not to spoil the board, and yet it finds ABA on AB.",
    cause:
      "Each call marks a copy of the grid that no other call sees. Handing the copy down would be right, but every step would then copy r·c cells. Mark the one board, and take the mark back.",
  },
  {
    name: "direction_repeated",
    board: "B/A",
    words: "AB",
    symptom: "It finds BA on the column B/A, but not AB.",
    cause:
      "One direction is there twice, so another is forgotten: it can never move up. Check that the offsets come in opposite pairs.",
  },
  {
    name: "taken_for_square",
    board: "CAT",
    words: "CAT",
    symptom: "It is right on every 3×3, but cannot find CAT on the single row CAT.",
    cause:
      "It takes the board for square, and counts the rows for the columns too. A wide board loses cells, and a tall one is read past its edge. The width is the length of a row.",
  },
];

/** The reader's changes, by exercise and language. */
const attempts = stored<Record<string, string | undefined>>("exercises", {});

export function Traps() {
  const { parts } = address.value;
  const number = TRAPS[Number(parts.trap) - 1] ? parts.trap : "1";
  const trap = TRAPS[Number(number) - 1];
  const { language } = drafts.value;
  const key = `${trap.name} ${language}`;
  const given = exerciseOf(trap.name, language);
  const source = attempts.value[key] ?? given;
  const keep = (changed?: string) => attempts.update({ [key]: changed });
  return (
    <>
      <p>
        Each of these five programs is the answer that you have just read, with one common bug. Find
        it, mend it and press Run. The judge tries over a thousand boards, and cuts a failing one
        down until it is small enough to think about.
      </p>
      <div class="row spread wrapping">
        <Segments
          label="Exercise"
          choices={TRAPS.map((_, at) => [`${at + 1}`, `${at + 1}`])}
          value={number}
          onChoose={(chosen) => replaceAddress({ parts: { ...parts, trap: chosen } })}
        />
        <LanguageChoice />
      </div>
      <p>
        <b>Bug {number}.</b> {trap.symptom}
      </p>
      <Workbench
        key={key}
        submission={{ source, language, problem: "exist", diagonal: false }}
        onChange={keep}
        tools={source !== given && <Button onClick={() => keep()}>Start again</Button>}
      >
        <details class="fold">
          <summary>Hint: watch it go wrong</summary>
          <GoingWrong trap={trap} />
        </details>
        <details class="fold">
          <summary>What the bug is</summary>
          <p>{trap.cause}</p>
        </details>
      </Workbench>
    </>
  );
}

function GoingWrong({ trap }: { trap: Trap }) {
  const { board, words, fields } = useExample(trap);
  const source = exerciseOf(trap.name, "python");
  return (
    <figure>
      {fields}
      <Stepper search={{ source, problem: "exist", board, words }} />
    </figure>
  );
}
