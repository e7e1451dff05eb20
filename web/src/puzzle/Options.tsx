import "./Options.css";
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { languageName, t } from "../language/messages";
import { refusal } from "../state/notices";
import { game, language } from "../state/puzzle";
import { HOUSE_RULES, refusedBy, setRefused, settings, setWords, wordsIn } from "../state/settings";
import { storageText } from "../ui/Alert";
import { IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Chips, Field, Remark, TextArea, Toggle } from "../ui/fields";
import { LocaleChoice } from "../ui/LocaleChoice";
import { OptionField } from "./OptionField";
import { OwnLists } from "./OwnLists";

const isOpen = signal(false);

export function openOptions(): void {
  isOpen.value = true;
}

function close(): void {
  isOpen.value = false;
}

/** Those that stand here, unless the game keeps them in view. */
export const isInOptions = (name: string) => name === "language" || HOUSE_RULES.includes(name);

export function OptionsButton() {
  useEffect(() => close, []);
  return (
    <>
      <IconButton icon="options" label={t("Options")} onClick={openOptions} />
      {isOpen.value && <Options />}
    </>
  );
}

function Options() {
  const [code, { name, title, featured }] = [language.value, game.value];
  const rules = HOUSE_RULES.filter((rule) => !featured.includes(rule));
  const words = wordsIn(code);
  const singleWords = (kind: "added" | "banned", label: string) => (
    <Field label={label}>
      {(id) => (
        <TextArea
          id={id}
          placeholder={t("Single words")}
          value={words[kind]}
          onText={(text) => setWords(code, { [kind]: text })}
        />
      )}
    </Field>
  );
  return (
    <Dialog title={t("Options")} onClose={close}>
      <div class="stack">
        <OptionField name="language" />
        <LocaleChoice />
      </div>
      <h3>{t("Your rules for {game}", { game: t(title) })}</h3>
      <div class="rules-grid">
        {rules.map((rule) => (
          <OptionField key={rule} name={rule} />
        ))}
      </div>
      <h3>{t("Words that count: {language}", { language: languageName(code) })}</h3>
      <OwnLists />
      {/* The page's own alert is behind the dialog. */}
      <Remark class="warning">{refusal.value?.text ?? storageText()}</Remark>
      <div class="row">
        {singleWords("added", t("Also allow"))}
        {singleWords("banned", t("Never allow"))}
      </div>
      <Chips
        title={t("Refused by {game}; tap one to play it again", { game: t(title) })}
        words={refusedBy(name, code)}
        look="struck"
        onChoose={(word) => setRefused(name, code, word, false)}
      />
      <Toggle
        label={t("Mask offensive words")}
        isOn={settings.value.mask}
        onSwitch={(mask) => settings.update({ mask })}
      />
      <p class="aside">
        {t(
          "Everything stays on this device. The games' names are their owners', and their word lists differ from ours.",
        )}{" "}
        <a href="NOTICES.txt" target="_blank" rel="noopener">
          {t("Credits and licences")}
        </a>
      </p>
    </Dialog>
  );
}
