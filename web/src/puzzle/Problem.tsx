import { t } from "../language/messages";
import { failure, solution, work } from "../state/answer";
import { isTyping } from "../state/notices";
import { optionAtFault } from "../state/python";
import { Alert } from "../ui/Alert";
import { isInOptions, openOptions } from "./Options";
import { problem } from "./status";

/** What keeps the puzzle from being solved. */
export function Problem() {
  const canCorrect = isInOptions(optionAtFault(failure.value) ?? "");
  const remedy = canCorrect ? { label: t("Correct it"), run: openOptions } : undefined;
  return <Alert problem={problem.value && { remedy, ...problem.value }} />;
}

/** What Python skipped or assumed, or what is wrong with input that is still being typed. */
export function Notes() {
  const complaint = isTyping.value && failure.value?.message;
  const isPartial = work.value && solution.value?.complete === false;
  const notes = complaint ? [complaint] : (!isPartial && solution.value?.warnings) || [];
  if (!notes.length) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
    <ul class="notes" tabIndex={0} aria-label={t("Notes on the input")}>
      {notes.map((text) => (
        <li key={text} class={complaint ? "patient" : undefined}>
          {text}
        </li>
      ))}
    </ul>
  );
}
