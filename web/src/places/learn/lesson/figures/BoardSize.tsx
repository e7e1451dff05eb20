import { Segments } from "../../../../ui/fields";

interface Props {
  sides: number[];
  side: number;
  onChoose(side: number): void;
}

export function BoardSize({ sides, side, onChoose }: Props) {
  return (
    <Segments
      label="Board"
      choices={sides.map((each) => [`${each}`, `${each}×${each}`])}
      value={`${side}`}
      onChoose={(chosen) => onChoose(Number(chosen))}
    />
  );
}
