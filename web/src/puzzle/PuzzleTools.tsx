import { t } from "../language/messages";
import { type Parts, placeOf, urlOf } from "../state/fragment";
import { game, link } from "../state/puzzle";
import { IconButton } from "../ui/Button";
import { shareLink } from "../ui/files";
import { OptionsButton } from "./Options";
import { RecentButton } from "./Recent";

/** A friend gets a daily puzzle unspoiled, however far the sender has got with it. */
function sharedLink(): Parts {
  const isSpoilable = game.value.daily && placeOf(link.value) === "solve";
  const fresh = { view: "hints", found: "", rejected: "", added: "" };
  return isSpoilable ? { ...link.value, ...fresh } : link.value;
}

/** The buttons at the end of the top line, wherever a puzzle is in view. */
export const PuzzleTools = () => (
  <>
    <RecentButton />
    <IconButton
      icon="share"
      label={t("Share this puzzle")}
      onClick={() => shareLink(urlOf(sharedLink()))}
    />
    <OptionsButton />
  </>
);
