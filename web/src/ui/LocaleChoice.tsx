import { chooseLocale, chosenLocale, LOCALES } from "../language/locale";
import { languageName, t } from "../language/messages";
import { Select } from "./fields";

export function LocaleChoice() {
  const named = LOCALES.map((code) => [code, languageName(code)] as const);
  return (
    <Select
      label={t("Menus and messages")}
      choices={[["", t("As in the browser")], ...named]}
      value={chosenLocale}
      onChoose={chooseLocale}
    />
  );
}
