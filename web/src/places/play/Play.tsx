import "./Play.css";
import { useEffect } from "preact/hooks";
import { address } from "../../state/address";
import { isClockInView, isTimeUp, stopClock } from "../../state/clock";
import { isInView, link, puzzle } from "../../state/puzzle";
import { roundWith } from "../../state/rounds";
import { Home } from "./Home";
import { Made } from "./Made";
import { Challenged, GivenBoard, NewBoard, Today } from "./round/lobbies";
import { RoundScreen } from "./round/RoundScreen";
import { Table } from "./table/Table";

/** Being given a puzzle to play. A board is not in the address until its round has started. */
export function Play() {
  const { screen, challenge } = address.value.parts;
  if (isInView.value) return <OnBoard />;
  if (challenge) return <Challenged key={challenge} sealed={challenge} />;
  if (screen === "today") return <Today />;
  return screen === "new" ? <NewBoard /> : <Home />;
}

function OnBoard() {
  // Once a round's end has been seen, nothing need lead back to it.
  const hasEnded = isClockInView.value && isTimeUp.value;
  useEffect(() => void (hasEnded && stopClock()), [hasEnded]);
  const { view } = link.value;
  if (view === "table") return <Table />;
  const round = roundWith(link.value.round);
  if (round) return <RoundScreen key={round.id} round={round} />;
  const Screen = view === "made" && !link.value.round ? Made : GivenBoard;
  return <Screen key={puzzle.value.id} />;
}
