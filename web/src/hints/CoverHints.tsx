import { useRef, useState } from "preact/hooks";
import type { Match, Solution } from "../../generated/bridge";
import { coverTrails } from "../board/scene";
import { facts, letterCount, t } from "../language/messages";
import { linkBox } from "../puzzle/OptionField";
import { type Showing, showingWord, useBoard } from "../puzzle/on-board";
import { Summary } from "../puzzle/Summary";
import { answered, solution } from "../state/answer";
import { isCommon, isMasked, lengthOf, veiled } from "../state/matches";
import { progressIn, useTally } from "../state/progress";
import { game, link } from "../state/puzzle";
import { Button, singleTap } from "../ui/Button";
import { Remark } from "../ui/fields";
import { CoverFacts } from "./CoverFacts";
import { isLocked, setLocked, useRulings } from "./findings";
import { FOUND_BOX, useTracing } from "./tracing";

/** How far the hint for one word has gone: its start, its letters, and then the word. */
const progress = progressIn("strands", { word: "", stage: 0 });
const LAST_STAGE = 3;
const WORDS_PER_HINT = 3;

/** A cover without spoilers: tracing its words, and one hint at a time. */
export function CoverHints() {
  // The latest search to have ended: an early guess would be a hint at the wrong word.
  const ended = useRef<Solution>(undefined);
  if (answered.value) ended.current = solution.value;
  const finished = ended.current;
  const isMeant = Boolean(finished?.meant);
  const isThemed = game.value.spangram;
  const cover = finished?.covers?.[0] ?? finished?.partial ?? [];
  // Those on which the likeliest covers agree come first.
  const rank = ({ letters }: Match) => finished?.agreed?.indexOf(letters) ?? 0;
  const left = cover.filter((match) => !isLocked(match)).sort((a, b) => rank(a) - rank(b));
  const next = left.find(({ letters }) => letters === progress.value.word) ?? left.at(0);
  const stage = next?.letters === progress.value.word ? progress.value.stage : 0;

  const [spare, setSpare] = useState<Match>();
  const { rule, note } = useRulings();
  const tracing = useTracing({
    question: () => ({ found: link.value.found, cover, meant: isMeant }),
    onStart: () => setSpare(undefined),
    onCount(match) {
      setLocked(match, true);
      if (cover.every(isLocked)) return t("all found");
      if (!isThemed) return t("in the answer");
      return match.spangram ? t("the spangram") : t("a theme word");
    },
    overrule(match) {
      const label = isThemed ? t("Count it as a theme word") : t("Count it as right");
      return isMeant ? undefined : { label, run: () => rule(match, true) };
    },
  });
  const hinted = spare ? showingWord(spare) : hinting(finished && cover, next, stage);
  useBoard(finished ? tracing.over(hinted) : hinted);

  const tally = t("{all, plural, one {{found} of # word found} other {{found} of # words found}}", {
    found: cover.length - left.length,
    all: cover.length,
  });
  useTally(answered.value && cover.length > 0 && link.value.found && tally);
  const lengths = left
    .map(lengthOf)
    .sort((a, b) => a - b)
    .join(", ");
  const summary = left.length
    ? facts(
        t("{count, plural, one {# word left} other {# words left}}", { count: left.length }),
        t("{lengths} letters", { lengths }),
      )
    : tally;

  const act = (action: () => void) =>
    singleTap(() => {
      tracing.dismiss();
      setSpare(undefined);
      action();
    });
  const offer = [t("Give me a hint"), t("Circle its letters"), t("Show the word")][stage];
  return (
    <>
      <Summary text={cover.length ? summary : t("Searching…")}>
        {!isMeant && <CoverFacts />}
      </Summary>
      <div class="view scrolling cover-hints">
        <Remark class="clue">{link.value.title}</Remark>
        <div class="row wrapping">
          <input
            id={FOUND_BOX}
            aria-label={t("Found so far")}
            placeholder={t("Words you have found")}
            {...linkBox("found")}
          />
          {next && (answered.value || isMeant) && (
            <>
              <Button
                class="primary"
                onClick={act(() =>
                  offer
                    ? progress.update({ word: next.letters, stage: stage + 1 })
                    : rule(next, true),
                )}
              >
                {offer ?? (isMeant ? t("Fill it in") : t("Mark as found"))}
              </Button>
              {!offer && !isMeant && (
                <Button onClick={act(() => rule(next, false))}>{t("Mark as wrong")}</Button>
              )}
            </>
          )}
        </div>
        {!isMeant && note}
        <Remark>{finished && caveatFor(finished)}</Remark>
        {finished && isThemed && !isMeant && left.length > 0 && (
          <SpareWords
            solved={finished}
            onChoose={(match) => {
              tracing.dismiss();
              setSpare(match.letters === spare?.letters ? undefined : match);
            }}
          />
        )}
      </div>
    </>
  );
}

/** They earn the game's own hints: short, common, and in no likely answer, so they spoil nothing. */
function SpareWords({ solved, onChoose }: { solved: Solution; onChoose(match: Match): void }) {
  const [offered, setOffered] = useState(0);
  const { words, covers = [], partial = [] } = solved;
  const answers = [...covers.flat(), ...partial].map(({ letters }) => letters).join(" ");
  const spares = words
    .filter((match) => isCommon(match) && !isMasked(match) && !answers.includes(match.letters))
    .sort((a, b) => lengthOf(a) - lengthOf(b));
  return (
    <div class="chips">
      {spares.slice(0, offered).map((match) => (
        <Button key={match.letters} onClick={() => onChoose(match)}>
          {match.word}
        </Button>
      ))}
      {offered < spares.length && (
        <Button class="link" onClick={singleTap(() => setOffered(offered + WORDS_PER_HINT))}>
          {offered ? t("Three more") : t("Show words that earn the game's hint")}
        </Button>
      )}
    </div>
  );
}

function caveatFor({ covers, meant, locked = [] }: Solution): string {
  if (covers?.length === 0) {
    return t(
      "No answer uses every letter, so these hints may be wrong. Check the tiles and your words.",
    );
  }
  // A guess at the answer gives way to whatever is typed, but a maker's answer does not.
  const wrong = meant
    ? locked.filter(([key]) => !covers?.[0].some(({ letters }) => letters === key))
    : [];
  if (!wrong.length) return "";
  const words = wrong.map(([, entry]) => entry).join(", ");
  return game.value.spangram
    ? t("Not in the theme: {words}.", { words })
    : t("Not in the answer: {words}.", { words });
}

function hinting(cover: Match[] | undefined, next: Match | undefined, stage: number): Showing {
  if (!cover) return { caption: { text: t("Working out the answer…") } };
  const trails = coverTrails(cover, cover.filter(isLocked));
  if (cover.length && !next) return { overlay: { trails }, caption: { title: t("All found") } };
  if (!next || !stage) {
    const text = game.value.spangram
      ? t("Trace the theme words on the board.")
      : t("Trace words that use every tile once, with no diagonals.");
    return { overlay: { trails }, caption: { text } };
  }
  if (stage >= LAST_STAGE) {
    return {
      overlay: { trails: [...trails, ...coverTrails(cover, [next])] },
      caption: showingWord(next).caption,
    };
  }
  const cells = stage === 1 ? next.path.slice(0, 1) : next.path;
  const detail = next.spangram ? t("the spangram") : letterCount(lengthOf(next));
  return {
    overlay: { trails, marks: cells.map((cell) => ({ cell, kind: "hint" })) },
    caption: { title: veiled(next.letters, 1), detail, path: next.path.slice(0, 1) },
  };
}
