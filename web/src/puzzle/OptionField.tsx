/** A field for each option in the catalogue, with Python's complaint about it underneath. */

import { batch } from "@preact/signals";
import type { ComponentProps } from "preact";
import type { ParsedOptions } from "../../generated/bridge";
import type { Option } from "../../generated/catalogue";
import { directionName } from "../language/cells";
import { languageName, t } from "../language/messages";
import { failure, movesDiagonally, presume, reading } from "../state/answer";
import { catalogue } from "../state/games";
import { setTyping } from "../state/notices";
import { chooseLanguage, correctPuzzle, game, language, link, setHouseRule } from "../state/puzzle";
import { optionAtFault } from "../state/python";
import { HOUSE_RULES } from "../state/settings";
import { Button } from "../ui/Button";
import { Field, PLAIN_TEXT, Remark, Select, Toggle } from "../ui/fields";

/** In the order that they are shown. The selector asks for a plain arrow, not an emoji. */
const ARROWS = { E: "→", S: "↓", SE: "↘", NE: "↗", W: "←", N: "↑", NW: "↖", SW: "↙" };
const AS_TEXT = "\ufe0e";

/** It shows only in games that have the option. */
export function OptionField({ name }: { name: string }) {
  const option = catalogue.options.find((other) => other.name === name);
  if (!option || !game.value.options.includes(name)) return null;
  return (
    <div class={`option ${option.control}`}>
      <Control option={option} />
      <Remark class="warning">
        {optionAtFault(failure.value) === name && failure.value?.message}
      </Remark>
    </div>
  );
}

/** What a text box needs to show and change one part of the puzzle's link. */
export function linkBox(part: string, set = (text: string) => setOption(part, text)) {
  return {
    ...PLAIN_TEXT,
    value: link.value[part],
    onBlur: () => setTyping(false),
    onInput: (event: InputEvent & { currentTarget: { value: string } }) =>
      batch(() => {
        setTyping(!/Paste|Drop/.test(event.inputType));
        set(event.currentTarget.value);
      }),
  };
}

function setOption(name: string, text: string, parsed: ParsedOptions = {}): void {
  batch(() => {
    if (HOUSE_RULES.includes(name)) setHouseRule(name, text);
    else correctPuzzle({ [name]: text });
    presume(parsed);
  });
}

function Control({ option: { name, label, help, control, choices } }: { option: Option }) {
  const { defaults } = game.value;
  if (name === "language")
    return <LanguageChoice value={language.value} onChoose={chooseLanguage} />;
  if (name === "directions") return <Directions label={t(label)} />;
  if (name === "diagonal") {
    const set = (on: boolean) =>
      setOption(name, on === defaults.diagonal ? "" : `${+on}`, { diagonal: on });
    return <Toggle label={t(label)} isOn={movesDiagonally()} onSwitch={set} />;
  }
  if (name === "q") {
    const set = (q: string) => setOption(name, q === defaults.q ? "" : q, { q });
    const named = choices.map(([value, text]) => [value, t(text)] as const);
    return (
      <Select
        label={t(label)}
        choices={named}
        value={reading.value?.options.q ?? defaults.q}
        onChoose={set}
      />
    );
  }
  const placeholder = { min: `${defaults.min}`, values: "K=5, X=8", count: "?" }[name];
  const inputMode: ComponentProps<"input">["inputMode"] = control === "number" ? "numeric" : "text";
  return (
    <Field label={t(label)}>
      {(id) => (
        <input
          id={id}
          title={t(help)}
          inputMode={inputMode}
          placeholder={placeholder}
          {...linkBox(name)}
        />
      )}
    </Field>
  );
}

export function LanguageChoice(props: { value: string; onChoose(code: string): void }) {
  const choices = catalogue.languages.map(({ code, bundled }) => {
    const name = languageName(code);
    return [code, bundled ? name : t("{name} (your own list)", { name })] as const;
  });
  return <Select label={t("Language")} choices={choices} {...props} />;
}

function Directions({ label }: { label: string }) {
  const all = Object.keys(ARROWS);
  const allowed = reading.value?.options.directions ?? all;
  const flip = (way: string) => {
    const directions = all.filter((other) => allowed.includes(other) !== (other === way));
    const text = directions.length < all.length ? directions.join(",") : "";
    if (directions.length) setOption("directions", text, { directions });
  };
  return (
    <div class="field">
      <span aria-hidden="true">{label}</span>
      <fieldset class="segments" aria-label={label}>
        {Object.entries(ARROWS).map(([way, arrow]) => {
          const name = directionName(...catalogue.directions[way]);
          return (
            <Button
              key={way}
              aria-label={name}
              title={name}
              aria-pressed={allowed.includes(way)}
              onClick={() => flip(way)}
            >
              {arrow + AS_TEXT}
            </Button>
          );
        })}
      </fieldset>
    </div>
  );
}
