/** The screens before a round: one for each way to come by a board. */

import { ShapeButton } from "../../../entering/Actions";
import { facts, languageName, t } from "../../../language/messages";
import { address, go } from "../../../state/address";
import type { Parts } from "../../../state/fragment";
import { catalogue, gameNamed, languageCoded, languagePart } from "../../../state/games";
import { isBlank, link, puzzle } from "../../../state/puzzle";
import { ask, isReady } from "../../../state/python";
import { type Rival, type Round, updateRound } from "../../../state/rounds";
import { houseRulesOf } from "../../../state/settings";
import { Button, singleTap } from "../../../ui/Button";
import { Select } from "../../../ui/fields";
import { choices, chosenLength, LengthChoice, lengthText } from "../parts";
import { readChallenge, roundOn } from "./challenge";
import { Lobby, StartButton, usePreparation } from "./Lobby";
import { chosenLanguage, DAILY_GAME, dayText, startRound, today, todaysRound } from "./starting";

export function Today() {
  const [day, language] = [today(), chosenLanguage()];
  const played = todaysRound(language);
  const rules = { game: DAILY_GAME, language: languagePart(language), standard: "1" };
  const request = { game: DAILY_GAME, language, day: Number(day.replaceAll("-", "")) };
  const preparation = usePreparation(played ? null : rules, () => ask("daily", request), day);
  return (
    <Lobby title={t("Today's board")} rules={rules} preparation={preparation}>
      <p role="status">
        {facts(dayText(day), played ? t("You have played this board") : t("The same for everyone"))}
      </p>
      <div class="row">
        <LanguageChoice />
        {!played && <LengthChoice game={DAILY_GAME} />}
      </div>
      {played ? (
        <Button class="primary start" onClick={() => go(played.link)}>
          {t("Go to your round")}
        </Button>
      ) : (
        <StartButton preparation={preparation} seconds={chosenLength(DAILY_GAME)} day={day} />
      )}
    </Lobby>
  );
}

export function NewBoard() {
  const [{ name: game, shapes }, language] = [gameNamed(choices.value.game), chosenLanguage()];
  const shape = shapes.find((one) => one === choices.value.shape);
  const rules = { ...houseRulesOf(game), game, language: languagePart(language) };
  const preparation = usePreparation(
    rules,
    () => ask("roll", { game, language, size: shape }),
    shape,
  );
  const timed = catalogue.games.filter(({ dice, roundSeconds }) => dice && roundSeconds);
  return (
    <Lobby title={t("A new board")} rules={rules} shape={shape} preparation={preparation}>
      <Select
        label={t("Game")}
        choices={timed.map(({ name, title }) => [name, t(title)])}
        value={game}
        onChoose={(name) => choices.update({ game: name, shape: "" })}
      />
      {shapes.length > 1 && (
        <fieldset class="shapes" aria-label={t("The board's shape")}>
          {shapes.map((one) => (
            <ShapeButton
              key={one}
              shape={one}
              isPressed={one === (shape ?? shapes[0])}
              onClick={() => choices.update({ shape: one })}
            />
          ))}
        </fieldset>
      )}
      <div class="row">
        <LanguageChoice />
        <LengthChoice game={game} />
      </div>
      <StartButton preparation={preparation} seconds={chosenLength(game)} />
      <BoardFromSolve />
    </Lobby>
  );
}

/** One's own board, such as a real game's, for practice. */
function BoardFromSolve() {
  const { name, roundSeconds } = gameNamed(link.value.game);
  const { key, isExample } = puzzle.value;
  if (!roundSeconds || !key || isExample || isBlank.value) return null;
  const start = () => startRound({ link: link.value, seconds: chosenLength(name) });
  return (
    <Button class="link" disabled={!isReady.value} onClick={singleTap(start)}>
      {t("Or start on the board that is in Solve")}
    </Button>
  );
}

/** A link to a round that was not played on this device. */
export function GivenBoard() {
  const { damage } = address.value;
  const preparation = usePreparation(damage ? null : link.value);
  if (damage) return <Damaged />;
  return (
    <Lobby title={t("A round")} rules={link.value} preparation={preparation}>
      <p role="status">{aboutBoard(link.value)}</p>
      <LengthChoice game={link.value.game} />
      <StartButton preparation={preparation} seconds={chosenLength(link.value.game)} />
    </Lobby>
  );
}

export function Challenged({ sealed }: { sealed: string }) {
  const challenge = readChallenge(sealed);
  const played = challenge && roundOn(challenge.link);
  const preparation = usePreparation(challenge && !played ? challenge.link : null);
  if (!challenge) return <Damaged />;
  const { link, seconds, day, rival } = challenge;
  const isOwn = played?.id === rival.id;
  const { name, score } = rival;
  const made = name
    ? t("{name} made {score, plural, one {# point} other {# points}} on this board.", {
        name,
        score,
      })
    : t("Your friend made {score, plural, one {# point} other {# points}} on this board.", {
        score,
      });
  return (
    <Lobby title={t("A challenge")} rules={link} preparation={preparation}>
      <p class="dare" role="status">
        {isOwn ? t("This is your own challenge. Send its link to a friend.") : made}
      </p>
      <p>{facts(aboutBoard(link), lengthText(seconds))}</p>
      {played ? (
        <Button
          class="primary start"
          onClick={() => (isOwn ? go(played.link) : compare(played, rival))}
        >
          {isOwn ? t("Go to your round") : t("Compare with your round")}
        </Button>
      ) : (
        <StartButton preparation={preparation} seconds={seconds} day={day} rivals={[rival]} />
      )}
    </Lobby>
  );
}

function compare({ id, link, rivals }: Round, rival: Rival): void {
  updateRound(id, { rivals: [rival, ...rivals.filter((other) => other.id !== rival.id)] });
  go(link);
}

function Damaged() {
  const text = t("This link is damaged, perhaps cut short. Ask for the whole of it.");
  return <Lobby title={t("A round")} preparation={{ problem: { text } }} />;
}

const aboutBoard = ({ game, language }: Parts) =>
  facts(t(gameNamed(game).title), languageName(languageCoded(language).code));

function LanguageChoice() {
  const chosen = chosenLanguage();
  const offered = catalogue.languages.filter(({ code, bundled }) => bundled || code === chosen);
  return (
    <Select
      label={t("Language")}
      choices={offered.map(({ code }) => [code, languageName(code)])}
      value={chosen}
      onChoose={(language) => choices.update({ language })}
    />
  );
}
