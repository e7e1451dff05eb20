/** What Solve says above the board. */

import type { Editor } from "../../entering/editor";
import { languageName, t } from "../../language/messages";
import { go } from "../../state/address";
import { reading } from "../../state/answer";
import { catalogue } from "../../state/games";
import { isTyping } from "../../state/notices";
import { chooseLanguage, language, puzzle } from "../../state/puzzle";
import { roundWith } from "../../state/rounds";
import { hasProgress } from "../../state/saved";
import { settings } from "../../state/settings";
import { Banner } from "../../ui/Alert";
import { Button, IconButton } from "../../ui/Button";

const MOST_LANGUAGES = 3;

export function Welcome() {
  if (!puzzle.value.isExample) return null;
  return (
    <p class="welcome">
      <b>{t("Find every word in a letter grid")}</b>{" "}
      {t("This board is an example. Bring your own:")}
    </p>
  );
}

/** A phone's keyboard goes away when the tiles are full, though the board may be a larger one. */
export function MoreLetters({ editor }: { editor: Editor }) {
  if (editor.isOpen.value || !editor.run.value || hasProgress(puzzle.value)) return null;
  return (
    <Button class="link more-letters" onClick={() => editor.resume()}>
      {t("A larger board? Type more letters")}
    </Button>
  );
}

export function LanguageOffer() {
  const fitting = (!isTyping.value && reading.value?.languages) || [];
  const use = (code: string) => (
    <Button key={code} class="link" onClick={() => chooseLanguage(code)}>
      {t("Use {language}", { language: languageName(code) })}
    </Button>
  );
  if (fitting.length) {
    const text = t("Some of these letters are not used in {language}.", {
      language: languageName(language.value),
    });
    return <Banner text={text}>{fitting.slice(0, MOST_LANGUAGES).map(use)}</Banner>;
  }
  // A link that names no language is in English, but a first visit offers the browser's own.
  const own = catalogue.languages.find(
    ({ code, bundled }) => bundled && navigator.language.startsWith(code),
  );
  if (!own || own.code === "en" || language.value !== "en" || settings.value.languageOffered)
    return null;
  const close = () => settings.update({ languageOffered: true });
  return (
    <Banner text={t("Words are in English.")}>
      <Button
        class="link"
        onClick={() => {
          close();
          chooseLanguage(own.code);
        }}
      >
        {t("Use {language}", { language: languageName(own.code) })}
      </Button>
      <IconButton icon="close" label={t("Keep English")} onClick={close} />
    </Banner>
  );
}

/** A round that was played on this very puzzle has its id. */
export function PlayedBefore() {
  const round = roundWith(puzzle.value.id);
  if (!round?.result) return null;
  const text = t("Your round on this board made {score, plural, one {# point} other {# points}}.", {
    score: round.result.score,
  });
  return (
    <Banner text={text}>
      <Button class="link" onClick={() => go(round.link)}>
        {t("See the round")}
      </Button>
    </Banner>
  );
}
