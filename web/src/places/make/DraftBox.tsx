import { Field, TextBox } from "../../ui/fields";
import { change, draft, example } from "./draft";

interface Props {
  name: "title" | "spangram" | "size" | "message" | "versions" | "wordsPerPuzzle";
  label: string;
  placeholder?: string;
  isCount?: boolean;
}

/** A box for one line of the draft. */
export function DraftBox({ name, label, placeholder, isCount }: Props) {
  return (
    <Field label={label}>
      {(id) => (
        <TextBox
          id={id}
          dir="auto"
          inputMode={isCount ? "numeric" : undefined}
          value={draft.value[name]}
          placeholder={example.value?.[name] ?? placeholder}
          onText={(text) => change({ [name]: isCount ? text.replace(/\D/g, "") : text })}
        />
      )}
    </Field>
  );
}
