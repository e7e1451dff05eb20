/** One reading at a time, of a picture or a PDF, which stops when it is no longer wanted. */

import { computed } from "@preact/signals";
import type { Frame } from "../../../picture/frames/frame";
import { t } from "../../language/messages";
import { type Failure, type Reading, ReadingError, readFile } from "../../pictures/read";
import { place } from "../../state/address";
import { catalogue, languageCoded } from "../../state/games";
import { setReadingPicture } from "../../state/notices";
import { language, link, puzzle } from "../../state/puzzle";

interface Handlers {
  onRead(picture: Reading, signal: AbortSignal): Promise<void>;
  onFailure(text: string, canRetry: boolean): void;
}

const reader = { job: new AbortController() };
/** A slow picture must not replace a board that was entered meanwhile. An example is nobody's. */
const occupation = computed(
  () => `${place.value} ${puzzle.value.isExample ? "" : link.value.board}`,
);

export function cancel(): void {
  reader.job.abort();
  setReadingPicture(false);
}

export async function read(
  file: Blob,
  choices: { page?: number; frame?: Frame },
  handlers: Handlers,
) {
  reader.job.abort();
  reader.job = new AbortController();
  const [job, before] = [reader.job, occupation.peek()];
  const stopWatching = occupation.subscribe(
    (now) => now !== before && job === reader.job && cancel(),
  );
  const hints = {
    alphabet: languageCoded(language.peek()).alphabet,
    sizes: catalogue.games.map(({ size }) => size),
  };
  setReadingPicture(true);
  try {
    await handlers.onRead(await readFile(file, { ...hints, ...choices }, job.signal), job.signal);
  } catch (error) {
    if (job.signal.aborted) return;
    if (!(error instanceof ReadingError)) throw error;
    handlers.onFailure(failureText(error.failure), error.failure.kind === "download");
  } finally {
    stopWatching();
    if (job === reader.job) setReadingPicture(false);
  }
}

function failureText(failure: Failure): string {
  switch (failure.kind) {
    case "download":
      return failure.isPdf
        ? t("The PDF reader could not be loaded. Check the connection and try again.")
        : t("The picture reader could not be loaded. Check the connection and try again.");
    case "damaged":
      return failure.isPdf
        ? t("That PDF is damaged, or did not download whole. Try to get it again.")
        : t("That picture is damaged, or did not download whole. Try to get it again.");
    case "too-many-megabytes":
      return t("That file is {megabytes} MB, and the limit is {limit} MB.", {
        megabytes: failure.megabytes,
        limit: failure.limit,
      });
    case "too-many-megapixels":
      return t(
        "That picture is {width} × {height} pixels, and the limit is {limit} megapixels.",
        failure,
      );
    case "not-a-picture":
      return t(
        "That file is not a picture that this browser can open. Use a PNG, JPEG or WebP file.",
      );
    case "locked":
      return t(
        "That PDF is locked with a password. Open it elsewhere, and give a screenshot of it.",
      );
    case "crashed":
      return t(
        "The picture reader failed in this browser. Try a smaller picture, or type the board.",
      );
  }
}
