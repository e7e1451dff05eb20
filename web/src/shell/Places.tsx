import "./Places.css";
import { t } from "../language/messages";
import { place } from "../state/address";
import type { Place } from "../state/fragment";
import { Icon, type IconName } from "../ui/Icon";
import { Link } from "../ui/Link";
import { BackToRound } from "./BackToRound";

export function Places() {
  const places: [Place, IconName, name: string, purpose: string][] = [
    ["solve", "search", t("Solve"), t("Get help with a puzzle")],
    ["play", "dice", t("Play"), t("Play a puzzle here")],
    ["make", "make", t("Make"), t("Make a puzzle for others")],
    ["learn", "learn", t("Learn"), t("Understand the search")],
  ];
  return (
    <nav class="places" aria-label={t("Places")}>
      {places.map(([key, icon, name, purpose]) => (
        <Link
          key={key}
          to={{ place: key }}
          title={purpose}
          aria-current={key === place.value ? "page" : undefined}
        >
          <Icon name={icon} />
          {name}
        </Link>
      ))}
      <BackToRound />
    </nav>
  );
}
