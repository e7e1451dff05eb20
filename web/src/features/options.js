/** The Options dialog: language, rules, and the user's own word lists. */

import { computed, untracked } from "@preact/signals-core";
import { catalogue } from "../state/games.js";
import { deleteList, lists, loadLists, saveList, useList } from "../state/lists.js";
import { refusal, storageTrouble } from "../state/notices.js";
import { change, game, puzzle } from "../state/puzzle.js";
import { settings } from "../state/settings.js";
import { labelled, picker, puzzleBox, remark, textBox, toggle } from "../ui/controls.js";
import { box, button, element, iconButton } from "../ui/dom.js";
import { filled, live, shownIf } from "../ui/live.js";
import { download } from "../ui/saving.js";
import { counted } from "../ui/wording.js";
import { addDictionary, pickFile } from "./files.js";

/** @typedef {import("../state/lists.js").List} List */

// Rows are made again only as lists come and go, so that a new name does not cost the focus.
const listIds = computed(() => lists.value.map(({ id }) => id).join());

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
    filled(box("lists"), () => {
      listIds.value;
      return untracked(() => [bundledRow(), ...lists.value.map(listRow)]);
    }),
    box(
      "row",
      button("Add a list…", () => pickFile(addDictionary)),
      switchFor("keepNames", "Keep names"),
    ),
    // The page's own alert is behind the dialog.
    remark("warning", () => refusal.value || storageTrouble.value),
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
  const shortest = live(puzzleBox("min"), () => ({
    inputMode: "numeric",
    placeholder: `${game.value.shortest}`,
  }));
  return box("row", languageField(), labelled("Shortest word", shortest), qField());
}

function languageField() {
  /** @type {[string, string][]} */
  const languages = catalogue.languages.map(({ code, name, bundled }) => [
    code,
    bundled ? name : `${name} (your own list)`,
  ]);
  const set = (/** @type {string} */ code) => change({ language: code });
  return labelled(
    "Language",
    picker(languages, () => puzzle.value.language || "en", set),
  );
}

function qField() {
  /** @type {[string, string][]} */
  const readings = [
    ["", "Qu"],
    ["q", "Q"],
    ["either", "Either"],
  ];
  const select = picker(
    readings,
    () => puzzle.value.q,
    (q) => change({ q }),
  );
  return shownIf(labelled("A Q tile is", select), () => game.value.qIsQu);
}

function bundledRow() {
  return box(
    "list-row",
    element(
      "label",
      { className: "toggle" },
      choice(() => null),
      "The language's own list",
    ),
  );
}

/** @param {List} first the list as it was when its row was made */
function listRow(first) {
  const list = () => lists.value.find(({ id }) => id === first.id) ?? first;
  /** @type {(control: HTMLElement, verb: string) => HTMLElement} */
  const named = (control, verb) => live(control, () => ({ ariaLabel: `${verb} ${list().name}` }));
  const name = element("input", { value: first.name, ariaLabel: "Name of the list" });
  name.onchange = () => saveList({ ...list(), name: name.value.trim() || list().name });
  const save = () => download(list().name, list().bytes);
  const remove = () => confirm(`Delete "${list().name}" from this device?`) && deleteList(list());
  return box(
    "list-row",
    named(choice(list), "Use"),
    name,
    element("small", {}, counted(first.count, "word")),
    named(iconButton("save", "Export", save), "Export"),
    named(iconButton("close", "Delete", remove), "Delete"),
  );
}

/** @param {() => List | null} list */
function choice(list) {
  const input = element("input", { type: "radio", onchange: () => useList(list()) });
  input.name = "list";
  return live(input, () => ({ checked: settings.value.list?.id === list()?.id }));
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
