/** A board's lists and scores, and the words that are disputed. */

import { batch } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { pointCount, t } from "../../../language/messages";
import { showingVerdict, useBoard } from "../../../puzzle/on-board";
import { counts } from "../../../puzzle/RareSwitch";
import { useAsked } from "../../../state/answer";
import { isMasked } from "../../../state/matches";
import { useTally } from "../../../state/progress";
import { correctPuzzle, link, startPuzzle } from "../../../state/puzzle";
import { lettersOf } from "../../../state/rounds";
import { standardText, tiles } from "../../../state/tiles";
import { Banner } from "../../../ui/Alert";
import { Button } from "../../../ui/Button";
import { Chips, Remark, TextArea, TextBox } from "../../../ui/fields";
import { everyone, nameOf, numberOf } from "./players";
import {
  finishRounds,
  hasList,
  hasLists,
  listOf,
  recordScores,
  roundInHand,
  type Sheet,
  type TableRound,
  writeList,
} from "./records";
import { Seats } from "./Seats";

/** A round is judged by the dictionary, whatever words came with the board. */
const withoutBank = () => ({ board: standardText(tiles.value ?? []), words: "" });

/** It `isPaused` while the board is being corrected. */
export function Scoring({ isPaused }: { isPaused: boolean }) {
  const [disputed, dispute] = useState("");
  const verdict = useAsked("check", disputed.trim() !== "" && { word: disputed, ...withoutBank() });
  useBoard(showingVerdict(verdict));

  function show(word: string) {
    dispute(word);
    document.getElementById("caption")?.closest(".stage")?.scrollIntoView({ block: "nearest" });
  }

  const record = roundInHand();
  const isChanged = record?.link && lettersOf(record.link) !== lettersOf(link.value);
  const isOpen = !record?.isFinished && !isChanged && !isPaused;
  const { sheets, unfound, error } = useScores(isOpen, record);
  const sheetOf = (id: string) => sheets.find(({ player }) => player === id);
  const points = (id: string) => {
    const sheet = sheetOf(id);
    return <b>{sheet && pointCount(sheet.score)}</b>;
  };
  const struck = (id: string) => (
    <>
      <Chips
        title={t("Shared")}
        words={sheetOf(id)?.cancelled ?? []}
        look="struck"
        onChoose={show}
      />
      <Chips title={t("Refused")} words={sheetOf(id)?.refused ?? []} look="wrong" onChoose={show} />
    </>
  );
  const listBox = (id: string) => (
    <>
      <TextArea
        aria-label={t("List of player {number}", { number: numberOf(id) })}
        placeholder={t("The words that they wrote")}
        value={listOf(id)}
        onText={(text) => writeList(id, text)}
      />
      {struck(id)}
    </>
  );
  return (
    <>
      {record && isChanged && !record.isFinished && !isPaused && <BoardChanged record={record} />}
      <TextBox
        aria-label={t("Does this count?")}
        placeholder={t("Does this count? Type a word")}
        value={disputed}
        onText={dispute}
      />
      {record?.isFinished ? (
        <>
          <p class="aside">{t("This round is finished, and its scores stand.")}</p>
          {sheets.map(({ player, list }) => (
            <div key={player} class="seat">
              <div class="row spread">
                <h2>{nameOf(player)}</h2>
                {points(player)}
              </div>
              <p>{list}</p>
              {struck(player)}
            </div>
          ))}
        </>
      ) : (
        <Seats stays={hasList} beside={points} under={listBox} />
      )}
      <Remark class="warning">{error?.message}</Remark>
      {unfound.length > 0 && (
        <details class="fold">
          <summary>{t("Show the best words that nobody found")}</summary>
          <Chips title={t("Nobody found")} words={unfound} onChoose={show} />
        </details>
      )}
    </>
  );
}

/** While the round `isOpen`, its record follows the lists. Otherwise the record is all there is. */
function useScores(isOpen: boolean, record: TableRound | null) {
  // One who leaves takes no list away, so nobody else's score changes. Ids tell equal names apart.
  const ids = everyone().flatMap(({ id, hasLeft }) => (!hasLeft || hasList(id) ? [id] : []));
  const players = ids.map((id): [string, string] => [id, listOf(id)]);
  const { result, error } = useAsked(
    "score",
    isOpen && hasLists() && { players, ...withoutBank() },
  );
  const scored = Object.entries(result?.players ?? {}).map(
    ([player, { score, cancelled, refused }]): Sheet => ({
      player,
      list: listOf(player),
      score,
      cancelled,
      refused,
    }),
  );
  useLayoutEffect(() => void (result && recordScores(scored)), [result]);

  const sheets = result ? scored : (record?.sheets ?? []);
  const tallies = sheets.map(({ player, score }) =>
    t("{name}: {score, number}", { name: nameOf(player), score }),
  );
  useTally(tallies.join(", "));
  const shown = result?.unfound.filter(counts()).filter((match) => !isMasked(match)) ?? [];
  return { sheets, unfound: shown.map(({ word }) => word), error };
}

/** Other letters may be a correction, or the next round's dice typed over the old ones. */
function BoardChanged({ record }: { record: TableRound }) {
  function keepBoth() {
    const { board } = link.peek();
    batch(() => {
      finishRounds();
      // It is still known by the new letters, and would be taken for the puzzle that they start.
      correctPuzzle({ board: record.link?.board ?? "" }, { key: undefined, glance: undefined });
      startPuzzle({ board }, { unread: "typed" });
    });
  }
  return (
    <Banner look="doubtful" text={t("The letters have changed since this round was scored.")}>
      <Button onClick={() => recordScores(record.sheets)}>{t("Score this round again")}</Button>
      <Button onClick={keepBoth}>{t("Use them for the next round")}</Button>
    </Banner>
  );
}
