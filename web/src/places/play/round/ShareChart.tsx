import { shownLocale, t } from "../../../language/messages";
import type { Result, Round } from "../../../state/rounds";

const MOST_BARS = 12;

export const shareOf = ({ common: [found, all] }: Result) => (all ? found / all : 0);

export const shareText = ({ common: [found, all] }: Result) =>
  t("{found, number} of {all, plural, one {# common word} other {# common words}}", { found, all });

const percent = (share: number) => share.toLocaleString(shownLocale(), { style: "percent" });

/** One's share of the common words, which compares across games and boards. `rounds` are latest first. */
export function ShareChart({ rounds }: { rounds: Round[] }) {
  const bars = rounds
    .flatMap(({ id, result }) => (result ? [{ id, share: shareOf(result) }] : []))
    .slice(0, MOST_BARS)
    .reverse();
  const top = Math.max(0.01, ...bars.map(({ share }) => share));
  if (!bars.length) return null;
  return (
    <figure class="share-chart">
      <ol>
        {bars.map(({ id, share }) => (
          <li key={id} style={{ "--height": share / top }}>
            {percent(share)}
          </li>
        ))}
      </ol>
      <figcaption class="aside">{t("Your share of the common words, round by round")}</figcaption>
    </figure>
  );
}
