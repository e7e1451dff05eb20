/** What is under way, what went wrong and what to know before printing. It stays in view. */

import { useLayoutEffect } from "preact/hooks";
import { t } from "../../language/messages";
import type { Refusal } from "../../state/notices";
import { Alert, Banner } from "../../ui/Alert";
import { problemWith } from "../../ui/asking";
import { ActionLink, Button } from "../../ui/Button";
import { change, draft } from "./draft";
import type { Making } from "./making";

export function Advice({ making }: { making: Making }) {
  const { tally, error, warnings, step, again } = making;
  // To be short of letters is only to be on the way.
  const isShort =
    error &&
    !problemWith(error)?.remedy &&
    !draft.value.book &&
    tally &&
    tally.letters < tally.needed;
  const problem = isShort ? undefined : problemOf(making);
  // Advice takes room from the fields, and must not cover the one that it is about.
  useLayoutEffect(() => {
    document.querySelector(".make-settings input:focus")?.scrollIntoView({ block: "nearest" });
  }, [problem?.text, warnings.join()]);
  return (
    <>
      {step && <Activity making={making} />}
      <Alert problem={problem} />
      {isShort && <Banner text={error.message} />}
      <div aria-live="polite">
        {warnings.length > 0 && (
          <div class="banner doubtful">
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls. */}
            <ul aria-label={t("Before you print")} tabIndex={0}>
              {warnings.map((warning) => (
                <li key={warning}>{warning}</li>
              ))}
            </ul>
            <ActionLink action={again && { label: t("Try again"), run: again }} />
          </div>
        )}
      </div>
    </>
  );
}

function problemOf({ refusal, error, again }: Making): Refusal | undefined {
  if (error && again) return { text: error.message, remedy: { label: t("Try again"), run: again } };
  if (!refusal) return problemWith(error);
  const { text, size } = refusal;
  return { text, remedy: { label: t("Use {size}", { size }), run: () => change({ size }) } };
}

function Activity({ making: { step, progress, stop } }: { making: Making }) {
  return (
    <div class="banner activity">
      <p>{step === "making" ? t("Making…") : t("Laying out the pages…")}</p>
      <progress value={progress.value} aria-label={t("Progress")} />
      <Button onClick={stop}>{t("Stop")}</Button>
    </div>
  );
}
