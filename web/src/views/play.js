/** For a timed round: one large word at a time, in the order that earns most for least swiping. */

import { computed, effect } from "@preact/signals-core";
import { overlayOf } from "../board/scene.js";
import { shownWord } from "../state/masking.js";
import { asking } from "../state/session.js";
import { toggle } from "../ui/controls.js";
import { box, element, iconButton, live } from "../ui/dom.js";
import { keepAwake } from "../ui/wake-lock.js";
import { counted, figure } from "../ui/wording.js";
import { perBoard } from "./view.js";
import { commonOnly } from "./word-filters.js";

/** @typedef {import("../state/types.js").Match} Match */

/** @param {() => boolean} shown @returns {import("./view.js").View} */
export function create(shown) {
  const answer = asking("play", () => (shown() ? {} : null));
  const order = computed(() => {
    const words = /** @type {Match[] | null} */ (answer.value.result) ?? [];
    return words.filter((match) => !(commonOnly.value && match.common === false));
  });
  const place = perBoard(0);
  const match = computed(() => order.value.at(place.value));
  /** @param {number} step */
  const move = (step) => {
    place.value = Math.max(0, Math.min(place.value + step, order.value.length));
  };

  keepAwake(shown);
  effect(() => {
    if (!shown()) return;
    /** @param {KeyboardEvent} event */
    const press = (event) => {
      const step = { " ": 1, ArrowRight: 1, ArrowLeft: -1, Backspace: -1 }[event.key];
      const target = /** @type {Element} */ (event.target);
      // Fields and buttons keep their own keys; the tab that led here gives up only the space bar.
      const taken = event.key === " " ? "button:not([role=tab])" : "[role=tab], canvas";
      if (!step || event.defaultPrevented || target.matches(`input, textarea, select, ${taken}`))
        return;
      event.preventDefault();
      move(step);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });

  const word = live(element("bdi", {}), () => ({
    textContent: match.value ? shownWord(match.value) : order.value.length ? "That's all" : "…",
  }));
  effect(() =>
    word.style.setProperty("--letters", `${Math.max(8, match.value?.word.length ?? 0)}`),
  );
  const upcoming = live(element("small", {}), () => {
    const next = order.value.slice(place.value + 1, place.value + 3).map(shownWord);
    return { textContent: next.length ? `Tap for ${next.join(", then ")}` : "" };
  });
  const tally = live(element("p", { className: "aside" }), () => {
    const points = order.value.slice(0, place.value + 1).reduce((sum, { score }) => sum + score, 0);
    const count = Math.min(place.value + 1, order.value.length);
    return {
      textContent: `${figure(count)} of ${figure(order.value.length)} · ${counted(points, "point")}`,
    };
  });
  const common = toggle(
    "Common only",
    () => commonOnly.value,
    (on) => {
      commonOnly.value = on;
      place.value = 0;
    },
  );

  return {
    element: box(
      "view",
      element(
        "button",
        { type: "button", className: "big-word", onclick: () => move(1) },
        word,
        upcoming,
      ),
      box(
        "row spread",
        iconButton("back", "Previous word", () => move(-1)),
        tally,
        common,
      ),
    ),
    onTile: () => move(1),
    // With no time to wait for an animation, the path is drawn whole.
    showing: () =>
      match.value
        ? {
            overlay: { ...overlayOf(match.value), traced: false },
            caption: { path: match.value.path },
          }
        : {},
  };
}
