import "./Listing.css";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

interface Props {
  source: string;
  /** The line to light and keep in view, from 1. */
  line?: number | null;
  /** Lines that this code lacks are marked as new. */
  earlier?: string;
  /** For an excerpt: its first line and its last. */
  span?: [first: number, last: number];
}

const KEYWORDS =
  "and break class const continue def del elif else for from function if import in let new not of or return var while";
const TOKENS = new RegExp(
  `((?:# |// ).*)|("[^"]*"|'[^']*'|\\b(?:\\d+|[Tt]rue|[Ff]alse|None)\\b)|\\b(${KEYWORDS.replaceAll(" ", "|")})\\b`,
);
/** `split` gives plain text, and then each of the pattern's groups in turn. */
const KINDS = [undefined, "comment", "literal", "keyword"];

/** Code to read. It is coloured here, as the editor is too large to fetch for that. */
export function Listing({ source, line, earlier, span }: Props) {
  const box = useRef<HTMLElement>(null);
  const [first = 1, last] = span ?? [];
  const lines = useMemo(
    () =>
      source
        .trimEnd()
        .split("\n")
        .slice(first - 1, last),
    [source, first, last],
  );
  const contents = useMemo(() => lines.map(coloured), [lines]);
  useLayoutEffect(() => {
    // Before the first step, what is new matters most. An import does not.
    const lit = box.current?.querySelector(line ? "[aria-current]" : ".new:not(:first-child)");
    if (!box.current || !(lit instanceof HTMLElement)) return;
    // Not `scrollIntoView`, which would move the page too.
    const { scrollTop, clientHeight } = box.current;
    const [top, margin] = [lit.offsetTop - scrollTop, lit.offsetHeight];
    if (top < margin || top > clientHeight - 2 * margin)
      box.current.scrollTop = lit.offsetTop - clientHeight / 3;
  }, [line]);
  return (
    <code
      ref={box}
      class="listing"
      style={{ counterReset: `line ${first - 1}` }}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
      tabIndex={0}
      translate={false}
    >
      {lines.map((text, at) => (
        <div
          key={at}
          class={earlier?.includes(text) === false ? "new" : undefined}
          aria-current={at + first === line ? "step" : undefined}
        >
          {contents[at]}
        </div>
      ))}
    </code>
  );
}

function coloured(text: string) {
  const parts = text.trimStart().split(TOKENS);
  return (
    <span style={{ "--indent": text.search(/\S|$/) }}>
      <span class="indent">{text.match(/^\s*/)}</span>
      {parts.map((part, at) => part && <span class={KINDS[at % KINDS.length]}>{part}</span>)}
    </span>
  );
}
