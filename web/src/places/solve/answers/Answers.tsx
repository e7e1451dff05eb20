import "./Answers.css";
import { useMemo, useState } from "preact/hooks";
import type { Match, Solution } from "../../../../generated/bridge";
import { cssColour, palette } from "../../../board/palette";
import { trailsOf } from "../../../board/scene";
import { facts, figure, pointCount, t, wordCount } from "../../../language/messages";
import { useDefinition } from "../../../puzzle/definition";
import { OptionField } from "../../../puzzle/OptionField";
import { type Showing, showingVerdict, showingWord, useBoard } from "../../../puzzle/on-board";
import { counts, RareSwitch } from "../../../puzzle/RareSwitch";
import { Summary } from "../../../puzzle/Summary";
import { go } from "../../../state/address";
import { answered, reading, solution, useAsked, work } from "../../../state/answer";
import { isMasked, isRare, pointsFor, shownWord } from "../../../state/matches";
import { game, language, link } from "../../../state/puzzle";
import { isWatchable, watchLink } from "../../../state/saved";
import { refusedBy } from "../../../state/settings";
import { Printout } from "../../../ui/Printout";
import { WordList } from "../../../ui/WordList";
import { AnswerKey } from "./AnswerKey";
import { FilterBar, FilterMenu, SearchBox } from "./FilterControls";
import { useListing } from "./filters";
import { NotFound, nearMiss } from "./NotFound";
import { SaveMenu } from "./SaveMenu";

const MOST_DRAWN = 2000;
const LONGEST_MESSAGE = 300;
const SHORTEST_CHECKED = 2;

/** The found words: choose one to see its path. A bank's words are all drawn together. */
export function Answers() {
  const solved = solution.value;
  const listing = useListing();
  const { filters, listed, sought } = listing;
  const isBank = solved?.from_bank ?? false;
  const colours = useMemo(
    () => new Map(isBank ? solved?.words.map(({ word }, place) => [word, place]) : []),
    [isBank, solved],
  );

  // By spelling, so that a choice outlives the partial results that it was made in, but not a new search.
  const [choice, setChoice] = useState({ word: "", search: "" });
  const choose = (word = "") => setChoice({ word, search: filters.search });
  const chosenWord = choice.search === filters.search ? choice.word : "";
  const chosen = listed.find(({ word }) => word === chosenWord);
  const missing = solved?.missing.find((entry) => entry === chosenWord);
  const [pointed, point] = useState<Match>();
  // A word that is being checked is drawn itself, or not at all.
  const usual = sought
    ? listed.find(({ letters }) => letters === sought)
    : isBank
      ? undefined
      : listed.find((match) => !isMasked(match));
  const inFront = missing ? undefined : (chosen ?? usual);
  const drawn = pointed && listed.includes(pointed) ? pointed : inFront;

  const isPartOfBank = isBank && listed.length > 0;
  const checked =
    missing ??
    (!inFront && !isPartOfBank && sought.length >= SHORTEST_CHECKED && filters.search.trim());
  const verdict = useAsked("check", checked ? { word: checked } : null);
  const definition = useDefinition(chosen);

  function showing(): Showing {
    const showAll =
      isBank && chosenWord ? { label: t("Show all"), run: () => choose() } : undefined;
    if (!drawn && !checked) return showingAll(isBank ? listed : [], colours);
    const { overlay, caption } = drawn
      ? showingWord(drawn, colours.get(drawn.word))
      : (nearMiss(missing) ?? showingVerdict(verdict));
    const watch = () => go({ ...watchLink(link.peek()), words: chosen?.letters ?? "" });
    const canWatch = chosen && drawn === chosen && !isMasked(chosen) && isWatchable(link.value);
    const action = showAll ?? (canWatch ? { label: t("Watch the search"), run: watch } : undefined);
    return {
      overlay,
      caption: { action, text: drawn === chosen ? definition : undefined, ...caption },
    };
  }
  const { overlay = {}, caption } = showing();
  const marks = filters.tile ? [{ cell: filters.tile.cell, kind: "chosen" as const }] : [];
  useBoard({
    overlay: { ...overlay, marks: [...(overlay.marks ?? []), ...marks] },
    caption,
    onTile: listing.chooseTile,
  });

  const [refused, { scored, featured }, inks] = [
    refusedBy(game.value.name, language.value),
    game.value,
    palette.value,
  ];
  function lookOf(match: Match) {
    const [colour, struck] = [colours.get(match.word), refused.includes(match.letters)];
    return {
      text: shownWord(match),
      detail: scored ? figure(match.score) : "",
      colour: colour === undefined ? undefined : cssColour(colour, inks),
      rare: isRare(match),
      struck,
      label: struck ? t("{word}, refused by the game", { word: shownWord(match) }) : undefined,
    };
  }
  return (
    <>
      <Summary text={solved ? totals(solved) : ""} extra={<RareSwitch />}>
        {featured.includes("diagonal") && <OptionField name="diagonal" />}
        <SearchBox listing={listing} />
        <FilterMenu listing={listing} />
        {solved && <SaveMenu solved={solved} listed={listed} overlay={overlay} />}
      </Summary>
      <div class="view">
        <FilterBar listing={listing} />
        {answered.value && solved?.words.length === 0 && <p class="aside">{whyNoWords(solved)}</p>}
        <WordList
          label={t("Found words")}
          language={language.value}
          groups={listing.groups}
          lookOf={lookOf}
          chosen={inFront}
          subject={filters}
          onChoose={({ word }) => choose(word)}
          onMove={({ word }) => choose(word)}
          onHover={(match) => point(match)}
        />
        <NotFound onChoose={choose} />
      </div>
      {solved && <Printout draw={() => <AnswerKey solved={solved} />} />}
    </>
  );
}

function totals({ words, missing, complete, from_bank }: Solution): string {
  const counted = words.filter(counts());
  const count = counted.length;
  return facts(
    game.value.bonusWords && !from_bank
      ? t("{count, plural, one {about # word} other {about # words}}", { count })
      : wordCount(count),
    game.value.scored && pointCount(pointsFor(counted)),
    missing.length && t("{count, number} missing", { count: missing.length }),
    !complete && (work.value ? t("searching…") : t("stopped early")),
  );
}

function whyNoWords({ from_bank, complete }: Solution): string {
  if (!complete) return t("The search was stopped before it found a word.");
  if (from_bank) return t("None of the given words is on this board. Tap one to see why.");
  if (reading.value?.languages.length) return t("The letters belong to another language.");
  const min = reading.value?.options.min ?? game.value.defaults.min;
  return t(
    "{min, plural, one {The list has no word of # letter or more that is on this board.} other {The list has no word of # letters or more that is on this board.}}",
    { min },
  );
}

function showingAll(words: Match[], colours: Map<string, number>): Showing {
  const { leftover = "", misprints = {} } = solution.value ?? {};
  const trails = words
    .flatMap((match) => trailsOf(match, colours.get(match.word)))
    .slice(0, MOST_DRAWN);
  const marks = Object.values(misprints).map(({ cell }) => ({ cell, kind: "wrong" as const }));
  // So many letters that they are mere filling would only be read out for minutes.
  const letters = leftover.length > LONGEST_MESSAGE ? figure([...leftover].length) : leftover;
  const text = words.length && letters ? t("Letters left over: {letters}", { letters }) : "";
  return { overlay: { trails, marks }, caption: { text } };
}
