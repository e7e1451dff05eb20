/** Tracing a word on the board, by swipes, taps or keys, and hearing whether it counts. */

import { batch, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Match, Path, PuzzleRequest, Ruling, TraceRequest } from "../../generated/bridge";
import type { Overlay } from "../board/scene";
import { t } from "../language/messages";
import type { OnBoard, Showing } from "../puzzle/on-board";
import { currentRequest, movesDiagonally } from "../state/answer";
import { isOnPath, shownWord } from "../state/matches";
import { game, language, link } from "../state/puzzle";
import { ask } from "../state/python";
import { tiles } from "../state/tiles";
import type { Action } from "../ui/Button";
import { useLatest } from "../ui/hooks";
import { isLetter } from "../ui/keys";
import type { Caption } from "../ui/Stage";
import { type Layout, tracerOf } from "./strokes";

/** The view that words are traced for. */
interface Host {
  /** What Python needs beside the puzzle and the path. It is asked at the last moment. */
  question(): Omit<TraceRequest, keyof PuzzleRequest | "path">;
  /** Keeps the word, and says what it was worth. */
  onCount(match: Match): string;
  onStart?(): void;
  /** For a real word that the puzzle does not want. */
  overrule?(match: Match): Action | undefined;
}

type Outcome = Ruling["outcome"] | "waiting";

/** A view has one box with this id. Letters typed on the board go there. */
export const FOUND_BOX = "found-so-far";
const LIT_MS = 900;
const TONES = {
  waiting: "accent",
  counts: "right",
  again: "doubt",
  unwanted: "doubt",
  refused: "wrong",
} as const;

export function useTracing(host: Host): Tracing {
  const latest = useLatest(host);
  const tracing = useMemo(() => new Tracing(latest), [latest]);
  const { board } = link.value;
  useLayoutEffect(() => () => tracing.abandon(), [tracing, board]);
  return tracing;
}

export class Tracing {
  readonly #draft = signal<{ path: Path; isSwipe?: boolean }>({ path: [] });
  /** The word last handed in. Its path is emptied after a moment, and its caption stays. */
  readonly #latest = signal<{ outcome: Outcome; path: Path; caption: Caption } | null>(null);
  /** One at a time, as each ruling depends on the words found before it. */
  #judging = Promise.resolve();
  #cancel = new AbortController();

  readonly #tracer = tracerOf({
    layout,
    path: () => this.#draft.peek().path,
    show: (path, isSwipe) => this.#show(path, isSwipe),
    submit: () => this.#submit(),
    onPress: () => this.host.current.onStart?.(),
  });

  constructor(private readonly host: { readonly current: Host }) {}

  /** A playable board: what the view shows, with the trace on top. */
  over(under: Showing): OnBoard {
    return {
      ...this.#showing(under),
      tracer: this.#tracer,
      onTile: (cell) => {
        this.#tracer.press(cell);
        this.#tracer.release();
      },
      onKey: (key) => {
        if (key === "Backspace") this.#show(this.#draft.peek().path.slice(0, -1));
        if (key === "Escape") this.#show([]);
        if (isLetter(key)) document.getElementById(FOUND_BOX)?.focus();
        return key === "Backspace" || key === "Escape";
      },
    };
  }

  dismiss(): void {
    batch(() => {
      this.#show([]);
      this.#latest.value = null;
    });
  }

  /** Rulings that are on their way are about a board that has gone. */
  abandon(): void {
    this.#cancel.abort();
    this.#cancel = new AbortController();
    this.dismiss();
  }

  #show(path: Path, isSwipe?: boolean): void {
    if (String(path) !== String(this.#draft.peek().path)) this.#draft.value = { path, isSwipe };
  }

  #submit(): void {
    const [{ path }, { signal }] = [this.#draft.peek(), this.#cancel];
    this.#show([]);
    this.#latest.value = { outcome: "waiting", path, caption: { title: facesOn(path) } };
    this.#judging = this.#judging.then(async () => {
      const request = { ...currentRequest(), ...this.host.current.question(), path };
      const [ruling, error] = await ask("trace", request, { signal });
      if (signal.aborted) return;
      batch(() =>
        this.#hear(ruling ?? { outcome: "refused", why: error.message, match: null }, path),
      );
    });
  }

  #hear({ outcome, why, match }: Ruling, path: Path): void {
    const { onCount, overrule } = this.host.current;
    const title = match ? shownWord(match).toLocaleUpperCase(language.peek()) : facesOn(path);
    const offer = match && outcome === "unwanted" ? overrule?.(match) : undefined;
    const run = () => {
      this.dismiss();
      offer?.run();
    };
    const caption =
      match && outcome === "counts"
        ? { title, detail: onCount(match) }
        : { title, text: why, action: offer && { label: offer.label, run } };
    const heard = { outcome, path, caption };
    this.#latest.value = heard;
    setTimeout(() => {
      if (this.#latest.peek() === heard) this.#latest.value = { ...heard, path: [] };
    }, LIT_MS);
  }

  #showing({ overlay = {}, caption }: Showing): Showing {
    const [{ path, isSwipe }, latest] = [this.#draft.value, this.#latest.value];
    if (path.length) {
      const action = isSwipe ? undefined : { label: t("Enter"), run: () => this.#submit() };
      return { overlay: lit(overlay, path, "waiting"), caption: { title: facesOn(path), action } };
    }
    if (!latest) return { overlay, caption };
    return { overlay: lit(overlay, latest.path, latest.outcome), caption: latest.caption };
  }
}

function layout(): Layout {
  return {
    has: ([row, column]) => Boolean(tiles.value?.[row]?.[column]),
    diagonal: movesDiagonally(),
    straight: game.value.search === "lines",
  };
}

function facesOn(path: Path): string {
  const faces = path.map(([row, column]) => tiles.value?.[row]?.[column] ?? "");
  return faces.map((face) => (face.includes("|") ? `(${face})` : face.replace("-", ""))).join("");
}

function lit(overlay: Overlay, path: Path, outcome: Outcome): Overlay {
  const { search, spangram } = game.value;
  // In some games a word that counts stays on the board, in a colour of its own.
  const isDrawn = overlay.trails?.some(
    (trail) =>
      trail.path.length === path.length && trail.path.every((cell) => isOnPath(path, cell)),
  );
  if (!path.length || (outcome === "counts" && isDrawn)) return overlay;
  const kind = TONES[outcome];
  // A finger hides a tile's disc, but not its frame.
  const frames = search !== "lines" && !spangram ? path.map((cell) => ({ cell, kind })) : [];
  return {
    ...overlay,
    trails: [...(overlay.trails ?? []), { path, colour: spangram ? "tracing" : kind }],
    marks: [...(overlay.marks ?? []), ...frames],
    badges: overlay.badges?.filter(({ cell }) => !isOnPath(path, cell)),
    animated: false,
  };
}
