/** For a timed round: one large word at a time, in the order that earns most for least swiping. */

import { computed, effect } from "@preact/signals-core";
import { clamp } from "../board/viewport.js";
import { perBoard } from "../state/board.js";
import { shownWord } from "../state/masking.js";
import { language } from "../state/puzzle.js";
import { answered, asking, solution, stopped } from "../state/session.js";
import { box, button, element, iconButton, setter } from "../ui/dom.js";
import { live, liveText } from "../ui/live.js";
import { whetherShown } from "../ui/views.js";
import { keepAwake } from "../ui/wake-lock.js";
import { counted, figure } from "../ui/wording.js";
import { showingWord } from "./showing.js";
import { commonToggle } from "./words/filter-controls.js";
import { commonOnly } from "./words/filters.js";

/** @type {Record<string, number | undefined>} */
const STEPS = { " ": 1, ArrowRight: 1, ArrowLeft: -1, Backspace: -1 };

const shown = whetherShown("play");
/** @type {import("../state/types.js").Asked<import("../state/types.js").Match[]>} */
const { result, error } = asking("play", () => (shown.value && !stopped.value ? {} : null));
const dealt = computed(() => (stopped.value ? solution.value?.words : result.value));
const order = computed(() =>
  (dealt.value ?? []).filter((match) => !(commonOnly.value && match.common === false)),
);
const place = perBoard(0);
const match = computed(() => order.value.at(place.value));

for (const cause of [answered, commonOnly]) cause.subscribe(() => setter(place)(0));
keepAwake(() => shown.value);
addEventListener("keydown", press);

/** @param {number} step */
function move(step) {
  place.value = clamp(place.value + step, 0, order.value.length);
}

/** @param {KeyboardEvent} event */
function press(event) {
  const [step, target] = [STEPS[event.key], /** @type {Element} */ (event.target)];
  if (!shown.value || !step || event.defaultPrevented || event.altKey || event.metaKey) return;
  // Fields and buttons keep their own keys; the tab that led here gives up only the space bar.
  const taken = event.key === " " ? "button:not([role=tab]), a" : "[role=tab]";
  if (target.matches(`input, textarea, select, dialog, ${taken}`)) return;
  event.preventDefault();
  move(step);
}

function headline() {
  if (match.value) return shownWord(match.value);
  if (!dealt.value) return "…";
  return order.value.length ? "That's all" : "No words";
}

function upcoming() {
  const next = order.value.slice(place.value + 1, place.value + 3).map(shownWord);
  return next.length ? `Tap for ${next.join(", then ")}` : error.value;
}

function tally() {
  const played = order.value.slice(0, place.value + 1);
  const points = played.reduce((sum, { score }) => sum + score, 0);
  const count = `${figure(played.length)} of ${figure(order.value.length)}`;
  return played.length ? `${count} · ${counted(points, "point")}` : "";
}

function bigWord() {
  // The language decides the capitals: in Turkish, i is İ.
  const word = live(element("bdi", {}), () => ({
    textContent: headline(),
    lang: match.value ? language.value : "en",
  }));
  effect(() => word.style.setProperty("--letters", `${Math.max(8, headline().length)}`));
  const made = button("", () => move(1), "big-word");
  made.append(word, liveText(element("small", {}), upcoming));
  return made;
}

function showing() {
  if (!match.value) return {};
  const { overlay, caption } = showingWord(match.value);
  // With no time to wait for an animation, the path is drawn whole.
  return { overlay: { ...overlay, traced: false }, caption };
}

/** @type {import("../ui/views.js").View} */
export default {
  name: "play",
  element: box(
    "view",
    bigWord(),
    box(
      "row spread",
      iconButton("back", "Previous word", () => move(-1)),
      liveText(element("p", { className: "aside" }), tally),
      commonToggle(() => commonOnly.value, setter(commonOnly)),
    ),
  ),
  onTile: () => move(1),
  showing,
};
