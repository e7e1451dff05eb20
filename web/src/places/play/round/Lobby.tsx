/** Before a round. The board is got ready, and solved once, while it is still hidden. */

import type { ComponentChildren } from "preact";
import { t } from "../../../language/messages";
import { requestFor } from "../../../state/answer";
import type { Parts } from "../../../state/fragment";
import { gameNamed } from "../../../state/games";
import { type PageState, type Refusal, usePageState } from "../../../state/notices";
import { ask, isStarting, type Reply } from "../../../state/python";
import { linkFrom } from "../../../state/saved";
import { Alert, Progress } from "../../../ui/Alert";
import { problemWith, useReply } from "../../../ui/asking";
import { Button, singleTap } from "../../../ui/Button";
import { Heading, OtherRound } from "../parts";
import { type Plan, startRound } from "./starting";

/** `link` is there once the round can start. */
interface Preparation {
  link?: Parts;
  problem?: Refusal;
}

/** `roll` gives a board to `rules` that have none. It is asked again when they or `subject` change. */
export function usePreparation(
  rules: Parts | null,
  roll?: () => Promise<Reply<string>>,
  subject = "",
): Preparation {
  const { result, error, isWaiting } = useReply([rules, subject], () => prepare(rules, roll));
  return isWaiting ? {} : { link: result, problem: problemWith(error) };
}

async function prepare(
  rules: Parts | null,
  roll?: () => Promise<Reply<string>>,
): Promise<Reply<Parts | undefined>> {
  if (!rules) return [undefined, undefined];
  const [board, unrolled] = roll ? await roll() : [rules.board];
  if (unrolled) return [undefined, unrolled];
  const link = linkFrom({ ...rules, board });
  const [, unsolved] = await ask("solve", requestFor(link));
  return unsolved ? [undefined, unsolved] : [link, undefined];
}

interface Props {
  title: string;
  rules?: Parts;
  /** As in `.XX./XXXX`, if it is not the game's usual one. */
  shape?: string;
  preparation: Preparation;
  children?: ComponentChildren;
}

const failed = (): PageState => "error";
const waiting = (): PageState => (isStarting.value ? "loading" : "ready");

export function Lobby({ title, rules, shape, preparation, children }: Props) {
  usePageState(preparation.problem ? failed : waiting);
  return (
    <>
      <Heading title={title} />
      <main class="page lobby">
        <Progress />
        {rules && <FaceDown shape={shape ?? gameNamed(rules.game).shapes[0]} />}
        <div class="stack">
          <Alert problem={preparation.problem} />
          {children}
          {rules && <HowToPlay rules={rules} />}
        </div>
      </main>
    </>
  );
}

function HowToPlay({ rules }: { rules: Parts }) {
  const min = Number(rules.min) || gameNamed(rules.game).defaults.min;
  return (
    <p class="aside">
      {t(
        "Join tiles that touch into words of {min, plural, one {# letter} other {# letters}} or more. Swipe them or type them. Longer words score more.",
        { min },
      )}
    </p>
  );
}

function FaceDown({ shape }: { shape: string }) {
  const rows = shape.split("/");
  const tiles = rows.flatMap((line, y) =>
    [...line].flatMap((mark, x) => (mark === "X" ? [{ x, y }] : [])),
  );
  return (
    <svg
      class="face-down"
      viewBox={`0 0 ${rows[0].length - 0.1} ${rows.length - 0.1}`}
      aria-hidden="true"
    >
      {tiles.map(({ x, y }) => (
        <rect key={`${x} ${y}`} x={x} y={y} width="0.9" height="0.9" rx="0.18" />
      ))}
    </svg>
  );
}

export function StartButton({
  preparation,
  ...plan
}: { preparation: Preparation } & Omit<Plan, "link">) {
  const { link, problem } = preparation;
  return (
    <>
      <Button
        class="primary start"
        disabled={!link}
        onClick={singleTap(() => link && startRound({ ...plan, link }))}
      >
        {link || problem ? t("Start") : t("Getting the board ready…")}
      </Button>
      <OtherRound />
    </>
  );
}
