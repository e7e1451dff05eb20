/** The tabs beside the board. Only the list of words is loaded before it is wanted. */

import { computed, effect } from "@preact/signals-core";
import { refusal } from "../state/notices.js";
import { change, game, puzzle } from "../state/puzzle.js";
import { inRound } from "../state/round.js";
import { ARROWS, button, byId } from "../ui/dom.js";
import { filled } from "../ui/live.js";
import { view } from "../ui/views.js";
import words from "../views/words/words.js";

/**
 * @typedef {import("../state/games.js").Game} Game
 * @typedef {object} Tab
 * @property {string} name as in the link
 * @property {string} title
 * @property {(game: Game) => boolean} suits
 * @property {() => Promise<{default: import("../ui/views.js").View}>} load
 */

/** @type {Tab[]} */
const TABS = [
  {
    name: "answer",
    title: "Answer",
    suits: (game) => game.search === "covers",
    load: () => import("../views/strands/covers.js"),
  },
  { name: "words", title: "List", suits: () => true, load: async () => ({ default: words }) },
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
    suits: (game) => game.search === "covers",
    load: () => import("../views/strands/cover-hints.js"),
  },
  {
    name: "table",
    title: "Table",
    suits: (game) => game.qIsQu,
    load: () => import("../views/table/table.js"),
  },
  {
    name: "watch",
    title: "Watch",
    suits: (game) => game.search === "paths",
    load: () => import("../views/watch/watch.js"),
  },
];

const tabs = computed(() => TABS.filter((tab) => tab.suits(game.value)));
const tab = computed(() => {
  // During a round, not even the Back button leads to the answers.
  const wanted = inRound.value ? "table" : puzzle.value.view;
  return tabs.value.find(({ name }) => name === wanted) ?? tabs.value[0];
});

export function startTabs() {
  const [list, panel] = [byId("tabs", HTMLElement), byId("view", HTMLElement)];
  filled(list, () => tabs.value.map(tabButton)).onkeydown = press;
  effect(() => panel.replaceChildren(view.value?.element ?? ""));
  effect(() => {
    document.body.dataset.view = tab.value.name;
    panel.setAttribute("aria-labelledby", `tab-${tab.value.name}`);
    bringUp(tab.value);
  });
}

/** @param {Tab} wanted */
async function bringUp(wanted) {
  view.value = null;
  try {
    const loaded = await wanted.load();
    if (tab.value === wanted) view.value = loaded.default;
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    refusal.value = `The ${wanted.title} view could not be fetched; check the connection and reload.`;
  }
}

/** @param {KeyboardEvent} event */
function press({ key }) {
  const next = tabs.value[tabs.value.indexOf(tab.value) + (ARROWS[key]?.x ?? 0)];
  if (!next || next === tab.value || inRound.value) return;
  change({ view: next.name });
  byId(`tab-${next.name}`, HTMLElement).focus();
}

/** @param {Tab} shown */
function tabButton(shown) {
  const selected = shown === tab.value;
  const made = button(shown.title, () => change({ view: shown.name }));
  return Object.assign(made, {
    role: "tab",
    id: `tab-${shown.name}`,
    ariaSelected: `${selected}`,
    tabIndex: selected ? 0 : -1,
    disabled: inRound.value && !selected,
  });
}
