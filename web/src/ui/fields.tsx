/** Labelled controls that show a value kept elsewhere, and report changes to it. */

import type { ComponentChildren, ComponentProps } from "preact";
import { useId } from "preact/hooks";
import { Button } from "./Button";

export type Choices<Value extends string = string> = readonly (readonly [Value, string])[];

/** For a box of letters or words, which a phone must not correct. */
export const PLAIN_TEXT = {
  autocomplete: "off",
  autocapitalize: "none",
  autocorrect: "off",
  spellcheck: false,
} as const;

interface FieldProps {
  label: string;
  /** A small control at the end of the label's line. */
  beside?: ComponentChildren;
  children: (id: string) => ComponentChildren;
}

export function Field({ label, beside, children }: FieldProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {beside}
      {children(id)}
    </div>
  );
}

type Typed<Tag extends "input" | "textarea"> = Omit<
  ComponentProps<Tag>,
  "role" | "type" | "list"
> & {
  value: string;
  onText(text: string): void;
};

export const TextBox = ({ onText, ...props }: Typed<"input">) => (
  <input {...PLAIN_TEXT} onInput={(event) => onText(event.currentTarget.value)} {...props} />
);

export const TextArea = ({ onText, ...props }: Typed<"textarea">) => (
  <textarea {...PLAIN_TEXT} onInput={(event) => onText(event.currentTarget.value)} {...props} />
);

interface ChoiceProps<Value extends string> {
  label: string;
  choices: Choices<Value>;
  value: Value;
  onChoose(value: Value): void;
}

export function Select<Value extends string>(props: ChoiceProps<Value>) {
  const { label, choices, value, onChoose } = props;
  return (
    <Field label={label}>
      {(id) => (
        <select
          id={id}
          value={value}
          onChange={(event) => onChoose(choices[event.currentTarget.selectedIndex][0])}
        >
          {choices.map(([choice, text]) => (
            <option key={choice} value={choice}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A row of buttons, of which one is pressed. */
export function Segments<Value extends string>(props: ChoiceProps<Value>) {
  const { label, choices, value, onChoose } = props;
  return (
    <fieldset class="segments" aria-label={label}>
      {choices.map(([choice, text]) => (
        <Button key={choice} aria-pressed={choice === value} onClick={() => onChoose(choice)}>
          {text}
        </Button>
      ))}
    </fieldset>
  );
}

interface ToggleProps {
  label: string;
  isOn: boolean;
  onSwitch(isOn: boolean): void;
}

export const Toggle = ({ label, isOn, onSwitch }: ToggleProps) => (
  <label class="toggle">
    <input
      type="checkbox"
      checked={isOn}
      onChange={(event) => onSwitch(event.currentTarget.checked)}
    />
    {label}
  </label>
);

interface ChipsProps {
  title: string;
  words: string[];
  look?: "struck" | "wrong";
  onChoose(word: string): void;
}

/** A heading and a button for each word, or nothing if there are none. */
export function Chips({ title, words, look, onChoose }: ChipsProps) {
  if (!words.length) return null;
  return (
    <div class="chips">
      <h2>{title}</h2>
      {words.map((word) => (
        <Button key={word} class={look} onClick={() => onChoose(word)}>
          {word}
        </Button>
      ))}
    </div>
  );
}

/** A line of text that is read out when it changes. */
export const Remark = (props: { class?: string; children?: ComponentChildren }) => (
  <p class={props.class ?? "aside"} aria-live="polite">
    {props.children || null}
  </p>
);

/** A dot in the colour of a word's trail. */
export const Swatch = ({ colour }: { colour: string }) => (
  <span class="swatch" style={{ background: colour }} />
);
