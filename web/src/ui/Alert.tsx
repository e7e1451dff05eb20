import "./Alert.css";
import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { t } from "../language/messages";
import { type Refusal, refusal } from "../state/notices";
import { canRetry, progress, retry, startFailure } from "../state/python";
import { storageTrouble } from "../storage/records";
import { Button } from "./Button";

/** What can go wrong in any place. */
export const generalProblem = computed((): Refusal | null => {
  const text = startFailure.value;
  const remedy = canRetry.value ? { label: t("Retry"), run: retry } : undefined;
  return text ? { text, remedy } : refusal.value;
});

/** Each screen has one. It shows the screen's own `problem`, unless something more general is wrong. */
export function Alert({ problem }: { problem?: Refusal | null }) {
  const { text = storageText(), remedy } = generalProblem.value ?? problem ?? {};
  return (
    <div class={text ? "banner problem" : "unseen"}>
      <p role="alert">{text || null}</p>
      {remedy && <Button onClick={remedy.run}>{remedy.label}</Button>}
    </div>
  );
}

export function storageText(): string {
  switch (storageTrouble.value) {
    case "full":
      return t(
        "Your changes could not be saved, as this browser's storage is full. You can go on until you close the page.",
      );
    case "blocked":
      return t(
        "Your changes could not be saved, as this browser's storage is blocked. You can go on until you close the page.",
      );
    case "newer":
      return t(
        "What is saved here came from a newer version of Wordtrail. Reload to save your changes.",
      );
    default:
      return "";
  }
}

/** A remark above the board, with what can be done about it. */
export const Banner = (props: { look?: string; text: string; children?: ComponentChildren }) => (
  <div class={`banner ${props.look ?? ""}`}>
    <p aria-live="polite">{props.text}</p>
    {props.children}
  </div>
);

/** A thin line along the top of its box: for `done`, or else for whatever is being fetched. */
export function Progress({ done }: { done?: number }) {
  const value = done ?? progress.value;
  return value === undefined ? null : (
    <progress class="line" value={value} aria-label={t("Progress")} />
  );
}
