/** The Options dialog: language, rules, and the user's own word lists. */

import { catalogue } from "../state/games.js";
import { deleteList, lists, loadLists, saveList, useList } from "../state/lists.js";
import { refusal, storageTrouble } from "../state/notices.js";
import { change, game, puzzle } from "../state/puzzle.js";
import { settings } from "../state/settings.js";
import { labelled, picker, puzzleBox, textBox, toggle } from "../ui/controls.js";
import { box, button, element, filled, iconButton, live } from "../ui/dom.js";
import { download } from "../ui/saving.js";
import { counted } from "../ui/wording.js";
import { addDictionary, pickFile } from "./files.js";

/** @typedef {import("../state/lists.js").List} List */

const dialog = element("dialog", { ariaLabel: "Options" });
dialog.append(
  box(
    "dialog-body",
    box(
      "dialog-head",
      element("h2", {}, "Options"),
      iconButton("close", "Close", () => dialog.close()),
    ),
    rules(),
    element("h3", {}, "Dictionary"),
    filled(box("lists"), () => [bundledRow(), ...lists.value.map(listRow)]),
    box(
      "row",
      button("Add a list…", () => pickFile(addDictionary)),
      switchFor("keepNames", "Keep names"),
    ),
    // The page's own alert is behind the dialog.
    live(element("p", { className: "warning", ariaLive: "polite" }), () => ({
      textContent: refusal.value || storageTrouble.value,
    })),
    box("row", wordsFor("added", "Also allow"), wordsFor("banned", "Never allow")),
    switchFor("mask", "Mask offensive words"),
    about(),
  ),
);
dialog.onclick = ({ target }) => {
  if (target === dialog) dialog.close();
};
document.body.append(dialog);

export function openOptions() {
  dialog.showModal();
  loadLists();
}

function rules() {
  /** @type {[string, string][]} */
  const languages = catalogue.languages.map(({ code, name, bundled }) => [
    code,
    bundled ? name : `${name} (your own list)`,
  ]);
  /** @type {[string, string][]} */
  const readings = [
    ["", "Qu"],
    ["q", "Q"],
    ["either", "Either"],
  ];
  const language = picker(
    languages,
    () => puzzle.value.language || "en",
    (language) => change({ language }),
  );
  const shortest = live(puzzleBox("min"), () => ({
    inputMode: "numeric",
    placeholder: `${game.value.shortest}`,
  }));
  const q = labelled(
    "A Q tile is",
    picker(
      readings,
      () => puzzle.value.q,
      (q) => change({ q }),
    ),
  );
  live(q, () => ({ hidden: !game.value.qIsQu }));
  return box("row", labelled("Language", language), labelled("Shortest word", shortest), q);
}

function bundledRow() {
  return box(
    "list-row",
    element("label", { className: "toggle" }, choice(null), "The language's own list"),
  );
}

/** @param {List} list */
function listRow(list) {
  const name = element("input", { value: list.name, ariaLabel: "Name of the list" });
  name.onchange = () => saveList({ ...list, name: name.value.trim() || list.name });
  const remove = () => confirm(`Delete "${list.name}" from this device?`) && deleteList(list);
  return box(
    "list-row",
    Object.assign(choice(list), { ariaLabel: `Use ${list.name}` }),
    name,
    element("small", {}, counted(list.count, "word")),
    iconButton("save", `Export ${list.name}`, () => download(list.name, list.bytes)),
    iconButton("close", `Delete ${list.name}`, remove),
  );
}

/** @param {List | null} list */
function choice(list) {
  const checked = settings.value.list?.id === list?.id;
  return element("input", { type: "radio", name: "list", checked, onchange: () => useList(list) });
}

/** @param {"keepNames" | "mask"} name @param {string} label */
function switchFor(name, label) {
  return toggle(
    label,
    () => settings.value[name],
    (on) => settings.update({ [name]: on }),
  );
}

/** @param {"added" | "banned"} name @param {string} label */
function wordsFor(name, label) {
  const set = (/** @type {string} */ text) => settings.update({ [name]: text });
  return labelled(
    label,
    textBox("textarea", () => settings.value[name], set, { placeholder: "Single words" }),
  );
}

function about() {
  return element(
    "p",
    { className: "aside" },
    "Everything stays on this device. The games' names are their owners', and their word lists differ from ours. ",
    element("a", { href: "NOTICES.txt", target: "_blank" }, "Credits and licences"),
  );
}
