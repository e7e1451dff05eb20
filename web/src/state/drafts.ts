/** The learner's own code: a draft of each problem in each language, kept on the device. */

import { stored } from "../storage/records";

export type Problem = "exist" | "findWords";
export type CodeLanguage = "python" | "javascript";

export interface Code {
  source: string;
  problem: Problem;
  language: CodeLanguage;
}

type Slot = Problem | `${Problem}InJavaScript`;

interface Drafts extends Partial<Record<Slot, string>> {
  problem: Problem;
  language: CodeLanguage;
  /** Drafts that other code took the place of, until they are put back or let go. */
  replaced: Code[];
}

export const drafts = stored<Drafts>("code", {
  problem: "exist",
  language: "python",
  replaced: [],
});

const slotOf = (problem: Problem, language: CodeLanguage): Slot =>
  language === "python" ? problem : `${problem}InJavaScript`;

export const draftOf = (problem: Problem, language: CodeLanguage) =>
  drafts.value[slotOf(problem, language)];

/** It becomes the draft in view. */
export function keepDraft({ source, problem, language }: Code): void {
  drafts.update({ [slotOf(problem, language)]: source, problem, language });
}

export function replaceDraft(code: Code): void {
  drafts.update({ replaced: [...displacedBy(code), ...drafts.value.replaced] });
  keepDraft(code);
}

/** What it displaces may have been worked on since, so that waits its turn behind the others. */
export function putDraftBack(): void {
  const [latest, ...earlier] = drafts.value.replaced;
  drafts.update({ replaced: [...earlier, ...displacedBy(latest)] });
  keepDraft(latest);
}

function displacedBy(code: Code): Code[] {
  const source = draftOf(code.problem, code.language);
  return source && source !== code.source ? [{ ...code, source }] : [];
}
