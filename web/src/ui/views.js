/** The tabs beside the board. Only the list of words is loaded before it is wanted. */

import { computed, effect, signal, untracked } from "@preact/signals-core";
import { refusal } from "../state/notices.js";
import { change, game, puzzle } from "../state/puzzle.js";
import * as words from "../views/words.js";
import { ARROWS, byId, element, filled } from "./dom.js";

/**
 * @typedef {import("../views/view.js").View} View
 * @typedef {import("../state/games.js").Game} Game
 * @typedef {object} Tab
 * @property {string} name as in the link
 * @property {string} title
 * @property {(game: Game) => boolean} suits
 * @property {() => Promise<{create(shown: () => boolean): View}>} load
 */

/** @type {(kind: string) => (game: Game) => boolean} */
const searching = (kind) => (game) => game.search === kind;

/** @type {Tab[]} */
const TABS = [
  {
    name: "answer",
    title: "Answer",
    suits: searching("covers"),
    load: () => import("../views/covers.js"),
  },
  { name: "words", title: "List", suits: () => true, load: async () => words },
  {
    name: "play",
    title: "Play",
    suits: (game) => game.scored && !game.qIsQu,
    load: () => import("../views/play.js"),
  },
  {
    name: "hints",
    title: "Hints",
    suits: (game) => game.search !== "covers",
    load: () => import("../views/hints.js"),
  },
  {
    name: "hints",
    title: "Hints",
    suits: searching("covers"),
    load: () => import("../views/cover-hints.js"),
  },
  {
    name: "table",
    title: "Table",
    suits: (game) => game.qIsQu,
    load: () => import("../views/table.js"),
  },
  {
    name: "watch",
    title: "Watch",
    suits: searching("paths"),
    load: () => import("../views/watch.js"),
  },
];

const tabs = computed(() => TABS.filter((tab) => tab.suits(game.value)));
const tab = computed(
  () => tabs.value.find(({ name }) => name === puzzle.value.view) ?? tabs.value[0],
);
const made = signal(/** @type {Map<Tab, View>} */ (new Map()));

/** The view in front, once it has loaded. */
export const view = computed(() => made.value.get(tab.value) ?? null);
const locked = computed(() => view.value?.locked?.() ?? false);

export function startViews() {
  const [list, panel] = [byId("tabs", HTMLElement), byId("view", HTMLElement)];
  filled(list, () => tabs.value.map(tabButton));
  filled(panel, () => [view.value?.element]);
  list.onkeydown = ({ key }) => {
    const next = tabs.value[tabs.value.indexOf(tab.value) + (ARROWS[key]?.x ?? Number.NaN)];
    if (!next || locked.value) return;
    change({ view: next.name });
    document.getElementById(`tab-${next.name}`)?.focus();
  };
  effect(() => {
    const wanted = tab.value;
    document.body.dataset.view = wanted.name;
    panel.setAttribute("aria-labelledby", `tab-${wanted.name}`);
    untracked(() => make(wanted));
  });
}

/** @param {Tab} wanted */
async function make(wanted) {
  try {
    const { create } = await wanted.load();
    if (made.value.has(wanted)) return;
    made.value = new Map(made.value).set(
      wanted,
      create(() => tab.value === wanted),
    );
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    refusal.value = `The ${wanted.title} view could not be fetched; check the connection and reload.`;
  }
}

/** @param {Tab} shown */
function tabButton(shown) {
  const selected = shown === tab.value;
  return element(
    "button",
    {
      type: "button",
      role: "tab",
      id: `tab-${shown.name}`,
      ariaSelected: `${selected}`,
      tabIndex: selected ? 0 : -1,
      disabled: locked.value && !selected,
      onclick: () => change({ view: shown.name }),
    },
    shown.title,
  );
}
