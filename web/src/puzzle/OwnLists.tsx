import { useEffect } from "preact/hooks";
import { t, wordCount } from "../language/messages";
import { language } from "../state/puzzle";
import { followList, setWords, wordsIn } from "../state/settings";
import { deleteList, type List, lists, loadLists, saveList } from "../storage/lists";
import { Button, IconButton } from "../ui/Button";
import { Toggle } from "../ui/fields";
import { download, pickFile } from "../ui/files";
import { addDictionary } from "./text-files";

/** Choosing the dictionary for the language in use, and looking after one's own. */
export function OwnLists() {
  useEffect(() => void loadLists(), []);
  const { list, keepNames } = wordsIn(language.value);
  return (
    <div class="lists">
      <label class="toggle">
        <input
          type="radio"
          name="list"
          checked={!list}
          onChange={() => setWords(language.value, { list: null })}
        />
        {t("The language's own list")}
      </label>
      {lists.value.map((own) => (
        <OwnList key={own.id} list={own} isInUse={own.id === list?.id} />
      ))}
      {lists.value.length > 0 && (
        <p class="aside">
          {t(
            "Browsers may clear what a site has saved, Safari after a week unused. Export a list to keep it safe.",
          )}
        </p>
      )}
      <div class="row">
        <Button onClick={() => pickFile(addDictionary)}>{t("Add a list…")}</Button>
        {list && (
          <Toggle
            label={t("Keep names")}
            isOn={keepNames}
            onSwitch={(on) => setWords(language.value, { keepNames: on })}
          />
        )}
      </div>
    </div>
  );
}

function OwnList({ list, isInUse }: { list: List; isInUse: boolean }) {
  const { id, name } = list;
  function rename(typed: string) {
    followList(id, typed.trim() || name);
    saveList({ file: name, ...list, name: typed.trim() || name });
  }
  function remove() {
    if (!confirm(t('Delete "{name}" from this device?', { name }))) return;
    followList(id);
    deleteList(id);
  }
  return (
    <div class="list-row">
      <input
        type="radio"
        name="list"
        aria-label={t("Use {name}", { name })}
        checked={isInUse}
        onChange={() => setWords(language.value, { list: { id, name } })}
      />
      <input
        aria-label={t("Name of the list")}
        defaultValue={name}
        onChange={(event) => rename(event.currentTarget.value)}
      />
      <small>{wordCount(list.count)}</small>
      <IconButton
        icon="save"
        label={t("Export {name}", { name })}
        onClick={() => download(fileNameOf(list), list.bytes)}
      />
      <IconButton icon="close" label={t("Delete {name}", { name })} onClick={remove} />
    </div>
  );
}

/** Its name, with the extension that it came with. */
function fileNameOf({ name, file = name }: List): string {
  const extensions = /(?:\.(txt|csv|tsv|json|dic))?(?:\.gz)?$/i;
  return `${name.replace(extensions, "")}.${file.match(extensions)?.[1] ?? "txt"}`;
}
