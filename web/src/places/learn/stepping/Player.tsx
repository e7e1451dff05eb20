import { useEffect, useState } from "preact/hooks";
import { Button, IconButton } from "../../../ui/Button";

interface Props {
  place: number;
  /** Places run from 0 to this. */
  last: number;
  /** The next place at which the board changes. */
  nextChange?: number;
  onPlace(place: number): void;
}

const PAUSE_MS = 900;
const SPEEDS = [1, 4, 16];

/** Steps through something, by hand or by itself. */
export function Player({ place, last, nextChange, onPlace }: Props) {
  const [isWanted, setWanted] = useState(false);
  const [speed, setSpeed] = useState(SPEEDS[0]);
  const isPlaying = isWanted && place < last;
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => onPlace(place + 1), PAUSE_MS / speed);
    return () => clearTimeout(timer);
  }, [isPlaying, place, speed, onPlace]);

  function stopAt(wanted: number) {
    setWanted(false);
    onPlace(Math.max(0, Math.min(last, wanted)));
  }
  function playOrPause() {
    if (place === last) onPlace(0);
    setWanted(!isPlaying);
  }
  return (
    <fieldset class="stepping" aria-label="Stepping" disabled={!last}>
      <IconButton icon="back" label="Step back" onClick={() => stopAt(place - 1)} />
      <IconButton
        icon="next"
        label="Step forward"
        class="icon primary"
        onClick={() => stopAt(place + 1)}
      />
      {nextChange !== undefined && (
        <IconButton icon="skip" label="Skip to the next mark" onClick={() => stopAt(nextChange)} />
      )}
      <input
        type="range"
        aria-label="Place in the run"
        max={last}
        value={place}
        onInput={(event) => stopAt(event.currentTarget.valueAsNumber)}
      />
      <IconButton
        icon={isPlaying ? "pause" : "play"}
        label={isPlaying ? "Pause" : "Play"}
        onClick={playOrPause}
      />
      <Button
        class="icon"
        aria-label={`Speed ${speed}×`}
        onClick={() => setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length])}
      >
        {speed}×
      </Button>
    </fieldset>
  );
}
