import type { Failure } from "../runtime/failure";
import { t } from "./messages";

/** What went wrong through no fault of the puzzle, in a user's words. */
export function failureText(failure: Failure): string {
  switch (failure.kind) {
    case "offline":
      return t("Part of Wordtrail could not be downloaded. Check the connection.");
    case "stalled":
      return t("A download has stopped. The connection may be too slow just now.");
    case "damaged":
      return t("A download arrived damaged.");
    case "unavailable":
      return t("Part of Wordtrail could not be downloaded: the server answered {status}.", {
        status: `${failure.status}`,
      });
    case "old-browser":
      return t(
        "This browser is too old for Wordtrail, which needs Safari 16.4, Firefox 121 or Chrome 112.",
      );
    case "crashed":
      return t("The solver failed: {detail}", { detail: failure.detail });
    case "hung":
      return t(
        "{seconds, plural, one {The solver gave no answer for # second.} other {The solver gave no answer for # seconds.}}",
        { seconds: failure.seconds },
      );
  }
}
