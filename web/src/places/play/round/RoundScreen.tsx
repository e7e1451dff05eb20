import { useSolving } from "../../../puzzle/status";
import { isRunning, type Round } from "../../../state/rounds";
import { Review } from "./Review";
import { Running } from "./Running";

export function RoundScreen({ round }: { round: Round }) {
  useSolving();
  return isRunning(round) ? <Running round={round} /> : <Review round={round} />;
}
