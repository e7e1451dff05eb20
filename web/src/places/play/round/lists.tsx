/** The review's lists. A word that is chosen is drawn, with its meaning. */

import { useMemo, useState } from "preact/hooks";
import type { Match } from "../../../../generated/bridge";
import { facts, figure, t } from "../../../language/messages";
import { useDefinition } from "../../../puzzle/definition";
import { showingWord, useBoard } from "../../../puzzle/on-board";
import { solution } from "../../../state/answer";
import { isMasked, isRare, shownWord } from "../../../state/matches";
import { language } from "../../../state/puzzle";
import type { Result, Rival, Round } from "../../../state/rounds";
import { Select } from "../../../ui/fields";
import { WordList } from "../../../ui/WordList";
import { countedGroup, type Group } from "../../../ui/word-rows";
import { lengthText } from "../parts";
import { rivalName } from "./challenge";
import { sortMissed } from "./missed";

interface Props {
  round: Round;
  result: Result;
}

const onBoard = (letters: string) =>
  solution.value?.words.find((match) => match.letters === letters);

/** As they were scored then, even if the words that count have changed since. */
function foundIn({ round, result }: Props): Match[] {
  const traced = new Map(round.traced);
  const unlisted = { spellings: [], common: null, tier: null, clue: null };
  return result.words.map((word) => {
    const match = onBoard(word.letters);
    return { ...unlisted, ...match, ...word, path: traced.get(word.letters) ?? match?.path ?? [] };
  });
}

export function FoundWords(props: Props) {
  const groups = useMemo(
    () => [{ items: foundIn(props).sort((a, b) => b.score - a.score) }],
    [solution.value],
  );
  return <Words label={t("Words found")} groups={groups} ifNone={t("No words this time.")} />;
}

export function MissedWords(props: Props) {
  const solved = solution.value;
  const { near, groups } = useMemo(() => {
    const found = foundIn(props);
    // A made board's own words are for the player to go on looking for.
    const hidden = props.round.link.hidden.toLowerCase().split("\n");
    const isLeftOut = (match: Match) =>
      isMasked(match) ||
      hidden.includes(match.word.toLowerCase()) ||
      found.some(({ letters }) => letters === match.letters);
    const missed = solved?.words.filter((match) => !isLeftOut(match)) ?? [];
    const { near, common, others } = sortMissed(missed, solved ? found : [], solved?.board ?? []);
    const groups = [
      countedGroup(t("One tile from a word of yours"), [...near.keys()]),
      countedGroup(t("Common words"), common),
      countedGroup(t("Less common words"), others),
    ];
    return { near, groups };
  }, [solved]);
  const noteOn = (match: Match) => {
    const from = near.get(match);
    return from && t("you had {word}", { word: shownWord(from) });
  };
  return (
    <Words
      label={t("Words missed")}
      groups={groups}
      noteOn={noteOn}
      ifNone={t("You missed nothing.")}
    />
  );
}

export function Versus(props: Props) {
  const { round, result } = props;
  const [id, setId] = useState<string>();
  const rival = round.rivals.find((one) => one.id === id) ?? round.rivals[0];
  const { name } = rival;
  const groups = useMemo(() => {
    const mine = foundIn(props);
    const theirs = rival.words.filter(
      (letters) => !mine.some((match) => match.letters === letters),
    );
    const isShared = ({ letters }: Match) => rival.words.includes(letters);
    return [
      countedGroup(
        name ? t("Only {name}", { name }) : t("Only your friend"),
        theirs.flatMap((letters) => onBoard(letters) ?? []),
      ),
      countedGroup(
        t("Only you"),
        mine.filter((match) => !isShared(match)),
      ),
      countedGroup(t("Both of you"), mine.filter(isShared)),
    ];
  }, [solution.value, rival.id]);
  const caveats = facts(
    rival.seconds !== round.seconds && t("Their time: {time}", { time: lengthText(rival.seconds) }),
    rival.wasSeen && t("They had seen this board before"),
    rival.hasOwnWords && t("They used their own word list"),
  );
  return (
    <>
      <div class="versus">
        {round.rivals.length > 1 && (
          <Select
            label={t("Compare with")}
            choices={round.rivals.map((one) => [one.id, rivalName(one)])}
            value={rival.id}
            onChoose={setId}
          />
        )}
        <b>{outcome(result, rival)}</b>
        {caveats && <small>{caveats}</small>}
      </div>
      <Words
        key={rival.id}
        label={t("Words compared")}
        groups={groups}
        ifNone={t("Neither of you found a word.")}
      />
    </>
  );
}

function outcome({ score: yours }: Result, { name, score: theirs }: Rival): string {
  const parts = { name, yours, theirs };
  if (yours > theirs) {
    return name
      ? t("You beat {name}, {yours, number} to {theirs, number}.", parts)
      : t("You beat your friend, {yours, number} to {theirs, number}.", parts);
  }
  if (yours < theirs) {
    return name
      ? t("{name} wins, {theirs, number} to {yours, number}.", parts)
      : t("Your friend wins, {theirs, number} to {yours, number}.", parts);
  }
  return name
    ? t("You and {name} tie, with {yours, number} each.", parts)
    : t("You and your friend tie, with {yours, number} each.", parts);
}

interface WordsProps {
  label: string;
  groups: Group<Match>[];
  ifNone: string;
  noteOn?(match: Match): string | undefined;
}

function Words({ label, groups, ifNone, noteOn }: WordsProps) {
  const [letters, setLetters] = useState("");
  const all = groups.flatMap(({ items }) => items);
  const chosen = all.find((match) => match.letters === letters) ?? all.at(0);
  const meaning = useDefinition(chosen);
  const { overlay, caption } = chosen?.path.length ? showingWord(chosen) : {};
  const detail = chosen && facts(caption?.detail, noteOn?.(chosen));
  useBoard({ overlay, caption: { ...caption, detail, text: meaning } });
  const choose = (match: Match) => setLetters(match.letters);
  if (!all.length) return <p class="view aside no-words">{solution.value && ifNone}</p>;
  return (
    <div class="view">
      <WordList
        label={label}
        language={language.value}
        groups={groups}
        lookOf={(match) => ({
          text: shownWord(match),
          detail: figure(match.score),
          rare: isRare(match),
        })}
        chosen={chosen}
        onChoose={choose}
        onMove={choose}
      />
    </div>
  );
}
