import { useState } from "preact/hooks";
import { facts, languageName, pointCount, shownLocale, t } from "../../language/messages";
import { RecentList } from "../../puzzle/Recent";
import type { Parts } from "../../state/fragment";
import { languageCoded } from "../../state/games";
import { allRounds, isBest, isRunning, type Round } from "../../state/rounds";
import { type Puzzle, savedPuzzles } from "../../state/saved";
import { Alert } from "../../ui/Alert";
import { Bar } from "../../ui/Bar";
import { Button } from "../../ui/Button";
import { Icon, type IconName } from "../../ui/Icon";
import { Link } from "../../ui/Link";
import { rivalName } from "./round/challenge";
import { ShareChart } from "./round/ShareChart";
import { chosenLanguage, roundTitle, todaysRound } from "./round/starting";
import { tableLink } from "./table/records";

const FIRST_ROUNDS = 5;

const isMade = ({ link }: Puzzle) => Boolean(link.made && !link.round);

export function Home() {
  const daily = todaysRound(chosenLanguage());
  const played =
    daily?.result &&
    t("You made {score, plural, one {# point} other {# points}}. There is another tomorrow.", {
      score: daily.result.score,
    });
  return (
    <>
      <Bar>
        <h2>{t("Play")}</h2>
      </Bar>
      <main class="page play-home">
        <Alert />
        <ul class="doors">
          <Door
            to={{ place: "play", screen: "today" }}
            icon="today"
            name={t("Today's board")}
            about={played ?? t("The same for everyone. Find words before the time is up.")}
          />
          <Door
            to={{ place: "play", screen: "new" }}
            icon="dice"
            name={t("A new board")}
            about={t("Choose the game and the time, then challenge a friend.")}
          />
          <Door
            to={tableLink(chosenLanguage())}
            icon="people"
            name={t("The table")}
            about={t("Play together on paper. This keeps the time and the scores.")}
          />
        </ul>
        {savedPuzzles().some((saved) => isMade(saved) && saved.glance) && (
          <section>
            <h2>{t("Puzzles made for you")}</h2>
            <RecentList only={isMade} />
          </section>
        )}
        <PastRounds />
      </main>
    </>
  );
}

const Door = (props: { to: Parts; icon: IconName; name: string; about: string }) => (
  <li>
    <Link to={props.to}>
      <Icon name={props.icon} />
      <b>{props.name}</b> <small>{props.about}</small>
    </Link>
  </li>
);

function PastRounds() {
  const [showsAll, setShowsAll] = useState(false);
  const rounds = allRounds();
  if (!rounds.length) return null;
  return (
    <section>
      <h2>{t("Your rounds")}</h2>
      {rounds.length > 1 && <ShareChart rounds={rounds} />}
      <ul class="past-rounds">
        {rounds.slice(0, showsAll ? undefined : FIRST_ROUNDS).map((round) => (
          <PastRound key={round.id} round={round} />
        ))}
      </ul>
      {!showsAll && rounds.length > FIRST_ROUNDS && (
        <Button class="link" onClick={() => setShowsAll(true)}>
          {t("Show all {count, number} rounds", { count: rounds.length })}
        </Button>
      )}
    </section>
  );
}

function PastRound({ round }: { round: Round }) {
  const { link, startedAt, result, rivals } = round;
  const about = facts(
    new Date(startedAt).toLocaleString(shownLocale(), { dateStyle: "medium", timeStyle: "short" }),
    link.language && languageName(languageCoded(link.language).code),
    ...rivals.map((rival) =>
      t("{name}: {score, number}", { name: rivalName(rival), score: rival.score }),
    ),
  );
  return (
    <li>
      <Link to={link}>
        <span>{roundTitle(round)}</span>
        <b>{result ? pointCount(result.score) : isRunning(round) && t("Running")}</b>
        <small>{about}</small>
        <small>{result && isBest(result) && t("A best")}</small>
      </Link>
    </li>
  );
}
