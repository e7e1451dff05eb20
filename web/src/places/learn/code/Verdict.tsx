/** What the judge said, in words and on a board. */

import { useState } from "preact/hooks";
import type { Failure, Judgement } from "../../../../generated/bridge";
import { Button } from "../../../ui/Button";
import { Link } from "../../../ui/Link";
import { counted, figure } from "../wording";
import type { Trial } from "./judging";
import { Replayed } from "./Replayed";

interface Props {
  trial: Trial;
  isOld: boolean;
  canWatch?: boolean;
}

export function Verdict({ trial, isOld, canWatch }: Props) {
  const { submission, first, skipped, judgement, fault } = trial;
  const { problem, diagonal } = submission;
  const failing = judgement?.failure && judgement.replays[0];
  return (
    <div class={isOld ? "verdict old" : "verdict"}>
      {isOld && (
        <p class="banner doubtful">This verdict is old: the code or the rules have changed.</p>
      )}
      {skipped && <p class="aside">Your case was not tried. {skipped}</p>}
      {first && first.message !== fault?.message && (
        <section class={first.ok ? "finding" : "finding failed"}>
          <small>
            Your case: {first.words.join(", ")} on{" "}
            {first.board.map((row) => row.join("")).join("/")}
          </small>
          <p>{first.message}</p>
          <Printed text={first.printed} />
        </section>
      )}
      {fault && <p class="finding failed">{fault.message}</p>}
      {judgement && (
        <section class={failing ? "finding failed" : "finding"}>
          <small>The judge's cases{diagonal && ", with diagonals"}</small>
          {judgement.failure ? (
            <Failed failure={judgement.failure} />
          ) : (
            <b>Right on {counted(judgement.tried, "case")}.</b>
          )}
          {judgement.notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
          {failing && <code>{failing.written}</code>}
          {failing && canWatch && (
            <Link to={{ view: "watch", board: failing.written, code: problem }}>
              Watch your code on this case, line by line
            </Link>
          )}
        </section>
      )}
      {failing ? <Replayed replay={failing} /> : judgement && <Efforts judgement={judgement} />}
    </div>
  );
}

const Failed = ({ failure: { message, code, printed } }: { failure: Failure }) => (
  <>
    <b>{message}</b>
    {code && <code>{code}</code>}
    <Printed text={printed} />
  </>
);

const Printed = ({ text }: { text: string }) =>
  text ? (
    <div>
      <small>Printed</small>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
      <pre class="printed" tabIndex={0}>
        {text}
      </pre>
    </div>
  ) : null;

function Efforts({ judgement: { hard, replays } }: { judgement: Judgement }) {
  const [chosen, choose] = useState<number>();
  if (!hard.length) return null;
  return (
    <>
      <table class="figures">
        <caption>
          How many cells your code read on boards that are made to be slow, beside a plain search
          with no tricks. Fewer is better. Choose a board to replay it.
        </caption>
        <tr>
          <th scope="col">Board</th>
          <th scope="col">Yours</th>
          <th scope="col">Plain</th>
        </tr>
        {hard.map(({ name, reads, plain_reads }, at) => (
          <tr key={name}>
            <th scope="row">
              <Button class="link" aria-pressed={at === chosen} onClick={() => choose(at)}>
                {name}
              </Button>
            </th>
            <td>{reads === null ? "unfinished" : figure(reads)}</td>
            <td>{figure(plain_reads)}</td>
          </tr>
        ))}
      </table>
      {chosen !== undefined && <Replayed key={chosen} replay={replays[chosen]} />}
    </>
  );
}
