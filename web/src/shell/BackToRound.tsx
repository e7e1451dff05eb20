import { clockTime, t } from "../language/messages";
import { clockedLink, isClockInView, isTimeUp, secondsLeft } from "../state/clock";
import { Icon } from "../ui/Icon";
import { Link } from "../ui/Link";

/** It stands among the places for as long as a round is out of sight. */
export function BackToRound() {
  const [link, seconds] = [clockedLink.value, secondsLeft.value];
  if (!link || isClockInView.value) return null;
  const time = seconds === null ? t("Round") : clockTime(seconds);
  return (
    <Link class="to-round" to={link} title={t("Go back to the round")}>
      <Icon name="clock" />
      {isTimeUp.value ? t("Time is up") : time}
    </Link>
  );
}
