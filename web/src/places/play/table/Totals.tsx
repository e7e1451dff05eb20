import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { figure, t } from "../../../language/messages";
import { isBlank } from "../../../state/puzzle";
import { Button, singleTap } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { Link } from "../../../ui/Link";
import { nameOf } from "./players";
import { finishRounds, roundsOf, type TableRound, table } from "./records";

interface Props {
  rounds: TableRound[];
  onNewGame(): void;
  /** At the end of the line. */
  children: ComponentChildren;
}

/** Everyone's total, in a line that stays in view. It opens the scores of each round. */
export function Totals({ rounds, onNewGame, children }: Props) {
  const [isOpen, setOpen] = useState(false);
  const { sitting } = table.value;
  function newGame() {
    setOpen(false);
    finishRounds();
    table.update({ sitting: sitting + 1 });
    if (!isBlank.peek()) onNewGame();
  }
  const totals = standings(rounds);
  const canResume = !rounds.length && roundsOf(sitting - 1).length > 0;
  if (!rounds.length && !children && !canResume) return null;
  return (
    <div class="row totals-line">
      {totals.length > 0 && (
        <Button class="standings" title={t("Totals")} onClick={() => setOpen(true)}>
          {totals.map(({ id, total }) => (
            <span key={id}>
              <bdi>{nameOf(id)}</bdi> <b>{figure(total)}</b>
            </span>
          ))}
          <Icon name="down" />
        </Button>
      )}
      {!totals.length && children && <p class="aside">{t("Type in each player's words below.")}</p>}
      {canResume && !children && (
        <Button class="link" onClick={singleTap(() => table.update({ sitting: sitting - 1 }))}>
          {t("Go back to the last game's totals")}
        </Button>
      )}
      {children}
      {isOpen && (
        <Dialog title={t("Totals")} onClose={() => setOpen(false)}>
          <ScoreTable rounds={rounds} />
          <Button onClick={singleTap(newGame)}>{t("Start a new game, from 0")}</Button>
        </Dialog>
      )}
    </div>
  );
}

/** The leader first. */
function standings(rounds: TableRound[]) {
  const totals = new Map<string, number>();
  for (const { player, score } of rounds.flatMap(({ sheets }) => sheets)) {
    totals.set(player, (totals.get(player) ?? 0) + score);
  }
  return [...totals].map(([id, total]) => ({ id, total })).sort((a, b) => b.total - a.total);
}

function ScoreTable({ rounds }: { rounds: TableRound[] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
    <div class="score-table" tabIndex={0}>
      <table aria-label={t("Totals")}>
        <tr>
          <th scope="col">{t("Player")}</th>
          <th scope="col">{t("Total")}</th>
          {rounds.map(({ id, link }, place) => {
            const name = t("Round {number}", { number: place + 1 });
            return (
              <th key={id} scope="col">
                {link ? <Link to={link}>{name}</Link> : name}
              </th>
            );
          })}
        </tr>
        {standings(rounds).map(({ id, total }) => (
          <tr key={id}>
            <th scope="row">{nameOf(id)}</th>
            <td>{figure(total)}</td>
            {rounds.map((round) => {
              const sheet = round.sheets.find(({ player }) => player === id);
              return <td key={round.id}>{sheet ? figure(sheet.score) : "–"}</td>;
            })}
          </tr>
        ))}
      </table>
    </div>
  );
}
