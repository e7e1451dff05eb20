import { useState } from "preact/hooks";
import { problem as linkProblem } from "../../../puzzle/status";
import {
  type CodeLanguage,
  draftOf,
  drafts,
  keepDraft,
  type Problem,
  putDraftBack,
} from "../../../state/drafts";
import { Alert, Banner } from "../../../ui/Alert";
import { problemWith, useReportedState } from "../../../ui/asking";
import { Button } from "../../../ui/Button";
import { Segments, Select, Toggle } from "../../../ui/fields";
import { Link } from "../../../ui/Link";
import { ANSWERS, sourceOf, TITLES } from "../answers";
import { CaseFields, caseParts, changeCase, movesDiagonally, useCase } from "../case";
import { Grid } from "../stepping/Grid";
import { Listing } from "../stepping/Listing";
import type { Submission } from "./judging";
import { LanguageChoice, Workbench } from "./Workbench";

const STARTS: Record<CodeLanguage, Record<Problem, string>> = {
  python: {
    exist:
      "class Solution:\n    def exist(self, board, word):\n        # Is word on the board?\n        return False\n",
    findWords:
      "class Solution:\n    def findWords(self, board, words):\n        # Which are on the board?\n        return []\n",
  },
  javascript: {
    exist: "function exist(board, word) {\n  // Is word on the board?\n  return false;\n}\n",
    findWords:
      "function findWords(board, words) {\n  // Which are on the board?\n  return [];\n}\n",
  },
};

/** The learner's own solution, kept as a draft and judged when they press Run. */
export function YourCode() {
  const asked = useCase();
  useReportedState(asked);
  const [read, parts, { problem, language, replaced }] = [asked.result, caseParts(), drafts.value];
  const code = {
    problem,
    language,
    source: draftOf(problem, language) ?? STARTS[language][problem],
  };
  const submission = { ...code, diagonal: movesDiagonally() };
  const canWatch = language === "python" && Boolean(draftOf(problem, language));
  return (
    <main class="learn your-code" lang="en">
      <div class="row spread wrapping">
        <Segments
          label="Problem"
          choices={[
            ["exist", "One word"],
            ["findWords", "Many"],
          ]}
          value={problem}
          onChoose={(problem) => drafts.update({ problem })}
        />
        <LanguageChoice />
      </div>
      <Alert problem={linkProblem.value ?? problemWith(asked.error)} />
      {replaced.length > 0 && <Replaced />}
      <Workbench
        key={`${problem} ${language}`}
        submission={submission}
        inView={read}
        isWaiting={asked.isWaiting}
        canWatch={canWatch}
        onChange={(source) => keepDraft({ ...code, source })}
        tools={
          <Toggle
            label="Diagonals"
            isOn={submission.diagonal}
            onSwitch={(isOn) => changeCase({ diagonal: isOn ? "1" : "0" })}
          />
        }
      >
        <section class="own-case">
          <small>Run tries your case first, and then over a thousand of the judge's.</small>
          <CaseFields parts={parts} placeholder={read?.words.join(", ")} onChange={changeCase} />
          {read && <Grid id="board" board={read.board} />}
          {canWatch && (
            <Link to={{ ...parts, view: "watch", code: problem }}>
              Watch your code on this case
            </Link>
          )}
        </section>
        <ModelAnswers submission={submission} />
      </Workbench>
    </main>
  );
}

function Replaced() {
  return (
    <Banner text="A draft was set aside for other code.">
      <Button class="link" onClick={putDraftBack}>
        Put the draft back
      </Button>
      <Button class="link" onClick={() => drafts.update({ replaced: [] })}>
        Let it go
      </Button>
    </Banner>
  );
}

function ModelAnswers({ submission: { problem, language, diagonal } }: { submission: Submission }) {
  const [answer, setAnswer] = useState(ANSWERS[problem][0]);
  return (
    <details class="fold">
      <summary>Model answers</summary>
      <div class="stack">
        <Select
          label="Answer"
          choices={ANSWERS[problem].map((name) => [name, TITLES[name]])}
          value={answer}
          onChoose={(name) => setAnswer(name)}
        />
        <Listing source={sourceOf(answer, diagonal, language)} />
      </div>
    </details>
  );
}
