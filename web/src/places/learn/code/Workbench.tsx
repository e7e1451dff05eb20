import "./Workbench.css";
import type { ComponentChildren } from "preact";
import type { Case } from "../../../../generated/bridge";
import { drafts } from "../../../state/drafts";
import { Progress } from "../../../ui/Alert";
import { Button } from "../../../ui/Button";
import { Segments } from "../../../ui/fields";
import { CodeEditor } from "./CodeEditor";
import { type Submission, type Trial, useJudge } from "./judging";
import { Verdict } from "./Verdict";

interface Props {
  submission: Submission;
  /** Tried before the judge's own cases. */
  inView?: Case;
  /** While that case is being read, a run would leave it out. */
  isWaiting?: boolean;
  /** Beside the Run button. */
  tools?: ComponentChildren;
  /** Under the verdict. */
  children?: ComponentChildren;
  /** Whether Watch can open this code. */
  canWatch?: boolean;
  onChange(source: string): void;
}

export const LanguageChoice = () => (
  <Segments
    label="Language"
    choices={[
      ["python", "Python"],
      ["javascript", "JavaScript"],
    ]}
    value={drafts.value.language}
    onChoose={(language) => drafts.update({ language })}
  />
);

/** Code to edit, and what the judge says of it. Give it a key for each draft. */
export function Workbench(props: Props) {
  const { submission, inView, isWaiting, tools, children, canWatch, onChange } = props;
  const { trial, run, stop } = useJudge();
  const start = () => isWaiting || run(submission, inView);
  const isOld = trial && JSON.stringify(trial.submission) !== JSON.stringify(submission);
  const blamed = (trial?.judgement?.failure ?? trial?.fault)?.line ?? trial?.first?.line;
  return (
    <div class="workbench">
      <CodeEditor code={submission} blamed={isOld ? 0 : blamed} onChange={onChange} onRun={start} />
      <div class="findings">
        <div class="row run-bar">
          <Button
            class="primary"
            disabled={isWaiting && !trial?.work}
            onClick={trial?.work ? stop : start}
          >
            {trial?.work ? "Stop" : "Run"}
          </Button>
          <p role="status">
            {isOld && !trial.work ? "Changed since the last run" : summaryOf(trial)}
          </p>
          {tools}
          {trial?.work && <Progress done={trial.work.done} />}
        </div>
        {trial && <Verdict trial={trial} isOld={Boolean(isOld)} canWatch={canWatch} />}
        {children}
      </div>
    </div>
  );
}

function summaryOf(trial?: Trial): string {
  if (trial?.work) return trial.work.done === undefined ? "Starting Python…" : "Testing…";
  if (!trial?.judgement) return trial ? "Not judged" : "Not run yet";
  return trial.judgement.failure ? "Not right yet" : "Right";
}
