import { t } from "../language/messages";
import { linkBox } from "../puzzle/OptionField";
import { game } from "../state/puzzle";

/** What the game tells its player about the answer, and the search can use. */
export function CoverFacts() {
  if (game.value.options.includes("lengths")) {
    return (
      <label class="cover-fact lengths" title={t("How many letters the game says each word has")}>
        {t("Lengths")}
        <input placeholder="?" {...linkBox("lengths")} />
      </label>
    );
  }
  if (!game.value.options.includes("count")) return null;
  return (
    <label
      class="cover-fact"
      title={t("How many words the game says there are, with the spangram")}
    >
      {t("Word count")}
      <input inputMode="numeric" placeholder="?" {...linkBox("count")} />
    </label>
  );
}
