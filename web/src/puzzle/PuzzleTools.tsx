import { t } from "../language/messages";
import { urlOf } from "../state/fragment";
import { link } from "../state/puzzle";
import { IconButton } from "../ui/Button";
import { shareLink } from "../ui/files";
import { OptionsButton } from "./Options";
import { RecentButton } from "./Recent";

/** The buttons at the end of the top line, wherever a puzzle is in view. */
export const PuzzleTools = () => (
  <>
    <RecentButton />
    <IconButton
      icon="share"
      label={t("Share this puzzle")}
      onClick={() => shareLink(urlOf(link.value))}
    />
    <OptionsButton />
  </>
);
