/** The pages themselves: one at a time on the screen, and all of them for the printer. */

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Pages } from "../../../generated/bridge";
import { t } from "../../language/messages";
import { download } from "../../runtime/downloads";
import { retries } from "../../state/python";
import { Button, IconButton } from "../../ui/Button";
import { Segments } from "../../ui/fields";
import { Printout } from "../../ui/Printout";
import { shuffle } from "./draft";
import type { Making } from "./making";

const FONT = "Wordtrail Sheet";
const FONT_FILES = { 400: "data/sheet-regular.ttf", 700: "data/sheet-bold.ttf" };

export function Preview({ making: { pages, ready } }: { making: Making }) {
  const [wanted, turnTo] = useState(0);
  const count = pages?.count ?? 2;
  const page = Math.min(wanted, count - 1);
  useFonts();
  usePaperSize(pages?.size);
  return (
    <section class="make-preview" aria-label={t("Preview")}>
      <div class="row spread">
        {count === 2 && (ready?.sheets.length ?? 1) === 1 ? (
          <Segments
            label={t("Page")}
            choices={[
              ["0", t("Puzzle")],
              ["1", t("Answers")],
            ]}
            value={`${page}`}
            onChoose={(chosen) => turnTo(Number(chosen))}
          />
        ) : (
          <div class="row pager">
            <IconButton
              icon="back"
              label={t("Previous page")}
              onClick={() => turnTo((page + count - 1) % count)}
            />
            <span aria-live="polite">{t("Page {page} of {count}", { page: page + 1, count })}</span>
            <IconButton
              icon="next"
              label={t("Next page")}
              onClick={() => turnTo((page + 1) % count)}
            />
          </div>
        )}
        <Button class="quiet" icon="dice" onClick={shuffle}>
          {t("Shuffle")}
        </Button>
      </div>
      <div
        class={ready ? "desk" : "desk behind"}
        role="img"
        aria-label={t("The page as it will print")}
      >
        {pages && <Paper svg={pages.svgs[page]} />}
      </div>
      <Printout
        draw={() =>
          ready ? (
            pages?.svgs.map((svg, place) => <Paper key={place} svg={svg} />)
          ) : (
            <p class="not-ready">
              {t("The puzzle is not ready. Close this, and print again once the preview shows it.")}
            </p>
          )
        }
      />
    </section>
  );
}

const Paper = ({ svg }: { svg: string }) => (
  // Python drew it, and escaped its text.
  <div class="paper" dangerouslySetInnerHTML={{ __html: svg }} />
);

/** Python measures text with the same files, so it is Python that tells of a failed download. */
function useFonts(): void {
  useEffect(() => {
    for (const [weight, file] of Object.entries(FONT_FILES)) {
      if ([...document.fonts].some((face) => face.family.includes(FONT) && face.weight === weight))
        continue;
      download(file).then(
        (bytes) => document.fonts.add(new FontFace(FONT, bytes, { weight })),
        () => {},
      );
    }
  }, [retries.value]);
}

/** The pages have their own margins. */
function usePaperSize([width, height]: Pages["size"] = [0, 0]): void {
  useLayoutEffect(() => {
    if (!width) return;
    const rules = new CSSStyleSheet();
    rules.replaceSync(`@page { size: ${width}pt ${height}pt; margin: 0 }`);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, rules];
    return () => {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== rules);
    };
  }, [width, height]);
}
