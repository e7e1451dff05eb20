import "./Hints.css";
import { solution } from "../state/answer";
import { game } from "../state/puzzle";
import { Bank } from "./Bank";
import { CoverHints } from "./CoverHints";
import { WordsLeft } from "./WordsLeft";

/** Finding a puzzle's words oneself, with as much help as is asked for. It spoils nothing unasked. */
export function Hints() {
  if (game.value.search === "covers") return <CoverHints />;
  return game.value.showsBank && solution.value?.from_bank ? <Bank /> : <WordsLeft />;
}
