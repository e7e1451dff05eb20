import type { Branch } from "../../../../generated/bridge";

const [ACROSS, DOWN, RADIUS] = [26, 22, 9];

/** Branches as one tree, with its root at the left and the way to `spelled` lit. */
export function Trie({ branches, spelled }: { branches: Branch[]; spelled: string }) {
  // Each node's prefix, and its row. The branches are sorted, so a parent comes before its children.
  const rows = new Map([["", 0]]);
  let [lastRow, last] = [0, ""];
  for (const [letters] of branches) {
    if (!letters.startsWith(last)) lastRow++;
    for (let end = 1; end <= letters.length; end++)
      if (!rows.has(letters.slice(0, end))) rows.set(letters.slice(0, end), lastRow);
    last = letters;
  }
  const words = branches.filter(([, isWord]) => isWord).map(([letters]) => letters);
  const x = (prefix: string) => prefix.length * ACROSS;
  const y = (prefix: string) => (rows.get(prefix) ?? 0) * DOWN;
  const prefixes = [...rows.keys()];
  const [width, height] = [Math.max(...prefixes.map(x)) + DOWN, (lastRow + 1) * DOWN];
  const look = (prefix: string) =>
    `${spelled.startsWith(prefix) ? "walked" : ""} ${words.includes(prefix) ? "word" : ""}`;
  return (
    <svg
      class="trie"
      role="img"
      aria-label={`The trie, with ${words.join(", ") || "no whole word"}`}
      width={width}
      height={height}
      viewBox={`${-DOWN / 2} ${-DOWN / 2} ${width} ${height}`}
    >
      {prefixes.slice(1).map((prefix) => {
        const parent = prefix.slice(0, -1);
        return <path key={prefix} d={`M${x(parent)} ${y(parent)}V${y(prefix)}H${x(prefix)}`} />;
      })}
      {prefixes.map((prefix) => (
        <g key={prefix} class={look(prefix)} transform={`translate(${x(prefix)} ${y(prefix)})`}>
          <circle r={prefix ? RADIUS : RADIUS / 2} />
          <text>{prefix.at(-1)}</text>
        </g>
      ))}
    </svg>
  );
}
