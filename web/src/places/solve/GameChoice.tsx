import { t } from "../../language/messages";
import { catalogue, type Game, gameNamed } from "../../state/games";
import { chooseGame, game, link, notePuzzle, puzzle } from "../../state/puzzle";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";

const familyTitle = ({ family }: Game) => t(gameNamed(family).title);

/** The browser's own list lies unseen over the name, so that it has room to describe each game. */
export function GameChoice() {
  const current = game.value;
  // Games that differ only in size are one entry: the board's size tells them apart.
  const entries = catalogue.games.filter(({ name, family }) => name === family);
  return (
    <div class="game-choice">
      <span aria-hidden="true">{t(current.title)}</span>
      <Icon name="down" />
      <select
        aria-label={t("Game")}
        value={link.value.game}
        onChange={(event) => chooseGame(event.currentTarget.value)}
      >
        {entries.map((entry) => (
          <option
            key={entry.name}
            value={entry.family === current.family ? current.name : entry.name}
          >
            {familyTitle(entry)} – {t(entry.about)}
          </option>
        ))}
      </select>
    </div>
  );
}

/** For a board that came whole, and could be of several games. */
export function GameQuestion() {
  const [{ games = [] }, { name: current }] = [puzzle.value, game.value];
  const others = games.filter((name) => name !== current);
  if (!others.length) return null;
  return (
    <fieldset class="chips game-question">
      <legend>{t("Which game?")}</legend>
      <Button aria-pressed onClick={() => notePuzzle({ games: undefined })}>
        {t(game.value.title)}
      </Button>
      {others.map(gameNamed).map(({ name, title, about }) => (
        <Button key={name} title={t(about)} aria-pressed={false} onClick={() => chooseGame(name)}>
          {t(title)}
        </Button>
      ))}
    </fieldset>
  );
}
