/** Text that was copied from LeetCode belongs in Learn. */

import { t } from "../language/messages";
import { address, go } from "../state/address";
import { type Code, replaceDraft } from "../state/drafts";
import { refuse } from "../state/notices";

const NAME = "(exist|findWords|find_words)";
const DEFINITIONS = {
  python: new RegExp(`^\\s*def ${NAME}\\(`, "m"),
  javascript: new RegExp(
    `\\b${NAME}\\s*(?:=\\s*(?:function\\s*)?)?\\(\\w+,\\s*\\w+\\)\\s*(?:\\{|=>)`,
  ),
};
const IN_ANOTHER_LANGUAGE = new RegExp(`[\\w>] ${NAME}\\([^)]*\\bboard\\b`);
/** Rows in brackets and then a word or words, as an example or a test case has them. */
const CASE =
  /(?:\bboard\s*=|^)\s*\[\s*\[[^\]]*(?:\]\s*,\s*\[[^\]]*)*\]\s*\][\s,]*(?:words?\s*=|["[])/;

/** The solution that the text is, if it is one that the page can run. */
export function solutionIn(source: string): Code | undefined {
  for (const language of ["python", "javascript"] as const) {
    const name = source.match(DEFINITIONS[language])?.[1];
    // A solution of problem 212 may have one of 79 as its helper.
    const problem = name === "exist" && !/\bfind_?words\b/i.test(source) ? "exist" : "findWords";
    if (name) return { source, problem, language };
  }
}

/** Whether the text was a solution or a case. If so, it has been dealt with. */
export function openInLearn(text: string): boolean {
  const [code, isInCode] = [solutionIn(text), address.peek().parts.view === "code"];
  if (code) {
    replaceDraft(code);
    if (!isInCode) go({ view: "code" });
  } else if (IN_ANOTHER_LANGUAGE.test(text)) {
    refuse(t("The page runs Python and JavaScript. The wordtrail command judges other languages."));
  } else if (CASE.test(text)) {
    go({ view: isInCode ? "code" : "watch", board: text });
  } else {
    return false;
  }
  return true;
}
