/** Boggle at the table: a timed round, disputed words, and everyone's score. */

import { computed } from "@preact/signals-core";
import { shownWord } from "../state/masking.js";
import { asking } from "../state/session.js";
import { stored } from "../state/storage.js";
import { labelled, textBox } from "../ui/controls.js";
import { box, button, element, filled, iconButton, live, setter } from "../ui/dom.js";
import { counted } from "../ui/wording.js";
import { running, timer } from "./timer.js";
import { boardKey, checking, perBoard } from "./view.js";

/**
 * @typedef {{score: number, words: string[], cancelled: string[], refused: string[]}} Player
 * @typedef {{players: Record<string, Player>, unfound: import("../state/types.js").Match[]}} Scores
 */

const MOST_PLAYERS = 8;

// The same people play the next board, with new words.
const seats = stored("The players' names", () => "players", { names: ["", ""] });
const sheets = stored("The players' words", () => `table:${boardKey.value}`, {
  lists: /** @type {string[]} */ ([]),
});

/** @param {number} seat */
const nameAt = (seat) => seats.value.names[seat]?.trim() || `Player ${seat + 1}`;

/** @param {() => boolean} shown @returns {import("./view.js").View} */
export function create(shown) {
  const open = () => shown() && !running.value;
  const disputed = perBoard("");
  const verdict = checking(() => (open() ? disputed.value : ""));
  const answer = asking("score", () => {
    const players = seats.value.names.map((_, seat) => [
      nameAt(seat),
      sheets.value.lists[seat] ?? "",
    ]);
    return open() && players.some(([, words]) => words.trim()) ? { players } : null;
  });
  const scores = computed(() => /** @type {Scores | null} */ (answer.value.result));
  /** @type {(word: string, className?: string, text?: string) => HTMLElement} */
  const chip = (word, className = "", text = word) =>
    button(text, () => setter(disputed)(word), className);

  const cards = Array.from({ length: MOST_PLAYERS }, (_, seat) => playerCard(seat, scores, chip));
  const add = button(
    "Add a player",
    () => seats.update({ names: [...seats.value.names, ""] }),
    "link",
  );
  const afterRound = box(
    "stack",
    labelled(
      "Does this count?",
      textBox("input", () => disputed.value, setter(disputed), { placeholder: "A word" }),
    ),
    ...cards,
    live(add, () => ({ hidden: seats.value.names.length >= MOST_PLAYERS })),
    live(element("p", { className: "warning", ariaLive: "polite" }), () => ({
      textContent: answer.value.error,
    })),
    filled(box("chips"), () =>
      scores.value?.unfound.length
        ? [
            element("h2", {}, "Nobody found"),
            ...scores.value.unfound.map((match) => chip(match.word, "", shownWord(match))),
          ]
        : [],
    ),
  );

  return {
    element: box(
      "view scrolling",
      timer(),
      live(afterRound, () => ({ hidden: running.value })),
    ),
    locked: () => running.value,
    showing: () => verdict() ?? {},
  };
}

/**
 * @param {number} seat
 * @param {{value: Scores | null}} scores
 * @param {(word: string, className?: string) => HTMLElement} chip
 */
function playerCard(seat, scores, chip) {
  const player = computed(() =>
    new Map(Object.entries(scores.value?.players ?? {})).get(nameAt(seat)),
  );
  const lists = () => seats.value.names.map((_, other) => sheets.value.lists[other] ?? "");
  const name = textBox(
    "input",
    () => seats.value.names[seat] ?? "",
    (text) => seats.update({ names: seats.value.names.with(seat, text) }),
    {
      placeholder: `Player ${seat + 1}`,
      ariaLabel: `Name of player ${seat + 1}`,
      autocapitalize: "words",
    },
  );
  const words = textBox(
    "textarea",
    () => sheets.value.lists[seat] ?? "",
    (text) => sheets.update({ lists: lists().with(seat, text) }),
    { placeholder: "Their words", ariaLabel: `List of player ${seat + 1}` },
  );
  const remove = iconButton("close", `Remove player ${seat + 1}`, () => {
    sheets.update({ lists: lists().toSpliced(seat, 1) });
    seats.update({ names: seats.value.names.toSpliced(seat, 1) });
  });
  const total = live(element("b", {}), () => ({
    textContent: player.value ? counted(player.value.score, "point") : "",
  }));
  /** @type {(title: string, className: string, words?: string[]) => (Node | false)[]} */
  const struck = (title, className, words = []) => [
    words.length > 0 && element("h2", {}, title),
    ...words.map((word) => chip(word, className)),
  ];
  const card = box(
    "player",
    box(
      "row",
      name,
      total,
      live(remove, () => ({ hidden: seats.value.names.length < 2 })),
    ),
    words,
    filled(box("chips"), () => [
      ...struck("Shared", "struck", player.value?.cancelled),
      ...struck("Refused", "refused", player.value?.refused),
    ]),
  );
  return live(card, () => ({ hidden: seat >= seats.value.names.length }));
}
