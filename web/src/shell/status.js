/** Saying how things stand: the page's state, its summary, progress, errors and notes. */

import { computed, effect } from "@preact/signals-core";
import { readingPicture, refusal, storageTrouble } from "../state/notices.js";
import { game, linkDamage, puzzle, typing } from "../state/puzzle.js";
import { inRound } from "../state/round.js";
import { failure, isOutage, python, retry, solution, work } from "../state/session.js";
import { byId, element } from "../ui/dom.js";
import { filled, live, liveText, shownIf } from "../ui/live.js";
import { view } from "../ui/views.js";
import { counted, figure } from "../ui/wording.js";

const STALE_AFTER_MS = 400;

/** Python could not start or has died, or a file of its own is out of reach. */
const outage = computed(() => {
  if (python.value.phase === "failed") return python.value.message;
  return failure.value && isOutage(failure.value) ? failure.value.message : "";
});

// Half-typed input is not an error yet: its message waits among the notes.
const complaint = computed(() => (outage.value ? "" : (failure.value?.message ?? "")));
const error = computed(
  () => outage.value || refusal.value || linkDamage.value || (typing.value ? "" : complaint.value),
);

const state = computed(() => {
  if (readingPicture.value) return "reading";
  if (error.value) return "error";
  if (python.value.phase === "loading") return "loading";
  if (work.value || (solution.value && !view.value)) return "solving";
  return solution.value ? "solved" : "ready";
});

export function startStatus() {
  effect(() => {
    document.body.dataset.state = state.value;
  });
  // Not a delayed CSS transition, which would cost every keystroke a new layer.
  effect(() => {
    if (state.value !== "solving" || work.value?.progress !== null) return;
    const fading = setTimeout(() => document.body.classList.add("stale"), STALE_AFTER_MS);
    return () => {
      clearTimeout(fading);
      document.body.classList.remove("stale");
    };
  });
  // Busy, so that a screen reader waits for the last of the running totals.
  live(byId("status", HTMLElement), () => ({
    ariaBusy: `${Boolean(work.value)}`,
    textContent: summary(),
  }));
  liveText(byId("alert", HTMLElement), () => error.value || storageTrouble.value);
  shownIf(byId("retry", HTMLElement), () => outage.value).onclick = retry;
  filled(byId("notes", HTMLElement), notes);
  startProgress();
}

function startProgress() {
  const stoppable = computed(() => typeof work.value?.progress === "number");
  shownIf(byId("stop", HTMLElement), () => stoppable.value).onclick = () => work.value?.stop();
  live(byId("progress", HTMLProgressElement), () => {
    const loading = python.value.phase === "loading";
    const value = loading ? python.value.progress : (work.value?.progress ?? 0);
    return { hidden: !loading && !stoppable.value, value };
  });
}

function notes() {
  if (work.value && solution.value?.complete === false) return [];
  const texts = typing.value && complaint.value ? [complaint.value] : solution.value?.warnings;
  const className = solution.value ? "" : "patient";
  return (texts ?? []).map((text) => element("li", { className }, text));
}

function summary() {
  if (state.value === "reading") return "Reading the picture…";
  if (state.value === "loading") return "Starting the solver…";
  if (inRound.value) return "The answers are hidden until time is up.";
  if (!solution.value && work.value) return "Searching…";
  if (!solution.value) return puzzle.value.board.trim() ? "No answer yet" : "No board yet";
  const { words, score, missing, covers, complete } = solution.value;
  const parts = [
    counted(words.length, "word"),
    game.value.scored && counted(score, "point"),
    covers && counted(covers.length, "answer"),
    missing.length > 0 && `${figure(missing.length)} not found`,
    !complete && (work.value ? "searching…" : "stopped early"),
  ];
  return parts.filter(Boolean).join(" · ");
}
