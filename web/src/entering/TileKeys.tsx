import { useRef } from "preact/hooks";
import { tileLabel } from "../language/cells";
import { t } from "../language/messages";
import { PLAIN_TEXT } from "../ui/fields";
import { ARROWS } from "../ui/keys";
import type { Editor } from "./editor";

// With nothing to delete, a phone's keyboard would not report Backspace.
const FILLER = "\u00a0";

/** An unseen text box that takes keys from any keyboard, a phone's and an IME's too. */
export function TileKeys({ editor }: { editor: Editor }) {
  const taken = useRef([FILLER]);

  function empty(input: HTMLInputElement) {
    [input.value, taken.current] = [FILLER, [FILLER]];
  }

  function take(input: HTMLInputElement, isComposing: boolean) {
    // Android composes even plain letters; a dead key's accent must wait for its letter.
    const text = isComposing ? input.value.replace(/[^\p{Lu}\p{Ll}\u00a0]+$/u, "") : input.value;
    const before = taken.current;
    const now: string[] = text.match(/\P{M}\p{M}*/gu) ?? [];
    const same = [...before, null].findIndex((character, place) => character !== now[place]);
    // Changing the box in mid-composition would make the keyboard send its letters again.
    if (isComposing) taken.current = now;
    else empty(input);
    for (const _ of before.slice(same)) editor.erase();
    for (const character of now.slice(same)) editor.type(character);
  }

  function press(event: KeyboardEvent) {
    const step = ARROWS[event.key];
    if (event.isComposing) return;
    if (step) editor.caret.move(step);
    else if (event.key === "Delete") editor.caret.put("");
    else if (event.key === "Enter") editor.enter();
    else if (event.key === "Escape") editor.finish();
    else return;
    event.preventDefault();
  }

  const { cell, tile } = editor.caret;
  const isInUse = Boolean(cell || editor.run.value);
  return (
    <input
      {...PLAIN_TEXT}
      ref={editor.keys}
      class="tile-input"
      autocapitalize="characters"
      // It is always there, as a phone opens its keyboard only for a focus given within the tap.
      tabIndex={isInUse ? 0 : -1}
      aria-hidden={!isInUse}
      aria-label={cell ? tileLabel(cell, tile) : t("The new board's letters")}
      onFocus={({ currentTarget }) => empty(currentTarget)}
      onInput={({ currentTarget, isComposing }) => take(currentTarget, isComposing)}
      onCompositionEnd={({ currentTarget }) => take(currentTarget, false)}
      onKeyDown={press}
    />
  );
}
