import "./Recent.css";
import { useState } from "preact/hooks";
import { facts, languageName, shownLocale, t } from "../language/messages";
import { go } from "../state/address";
import { placeOf } from "../state/fragment";
import { gameNamed, languageCoded } from "../state/games";
import { isInView, puzzle, reopenPuzzle, startPuzzle } from "../state/puzzle";
import {
  forgetPuzzle,
  hasProgress,
  isOwn,
  type Puzzle,
  savedPuzzles,
  standsFor,
} from "../state/saved";
import { forgetPicture } from "../storage/pictures";
import { revision } from "../storage/records";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";

export function RecentButton() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="recent" label={t("Recent puzzles")} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t("Recent puzzles")} onClose={() => setOpen(false)}>
          <RecentList onOpen={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}

interface Props {
  only?(saved: Puzzle): boolean;
  onOpen?(): void;
}

export function RecentList({ only = () => true, onOpen }: Props) {
  revision.value;
  const own = savedPuzzles().filter((one) => isOwn(one) && only(one));
  // Of puzzles that are alike, one with progress is listed, or else the latest.
  const byClaim = [...own.filter(hasProgress), ...own];
  const distinct = own.filter((one) => byClaim.find((other) => standsFor(other, one)) === one);
  if (!distinct.length) return <p class="aside">{t("The puzzles that you enter will be here.")}</p>;
  return (
    <ul class="recent">
      {distinct.map((saved) => (
        <Entry key={saved.id} saved={saved} onOpen={onOpen} />
      ))}
    </ul>
  );
}

function Entry({ saved, onOpen }: { saved: Puzzle; onOpen?(): void }) {
  const { link, glance = "", tally, usedAt } = saved;
  const game = t(gameNamed(link.game).title);
  const lines = glance.split("\n");
  const when = new Date(usedAt).toLocaleString(shownLocale(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  function open() {
    onOpen?.();
    reopenPuzzle(saved);
  }
  return (
    <li>
      <Button class="quiet" aria-current={isOnScreen(saved) || undefined} onClick={open}>
        <pre style={{ "--side": Math.max(4, lines.length, lines[0].length) }}>{glance}</pre>
        <span class="about">
          {facts(link.title || game, languageName(languageCoded(link.language).code))}
          <small>{when}</small>
          <small>{tally ?? (hasProgress(saved) && t("Begun"))}</small>
        </span>
      </Button>
      <IconButton
        icon="close"
        label={t("Forget this {game} puzzle", { game })}
        onClick={() => forget(saved)}
      />
    </li>
  );
}

const isOnScreen = (saved: Puzzle) => isInView.value && standsFor(saved, puzzle.value);

/** Corrections can make two puzzles alike, and the list shows them as one. */
function forget(saved: Puzzle): void {
  if (isOnScreen(saved) && placeOf(saved.link) === "solve") startPuzzle({ board: "" });
  else if (isOnScreen(saved)) go({ place: "play" });
  const alike = savedPuzzles().filter((other) => standsFor(saved, other));
  alike.forEach(forgetPuzzle);
  const inUse = savedPuzzles().map(({ picture }) => picture);
  for (const { picture } of alike) if (picture && !inUse.includes(picture)) forgetPicture(picture);
}
