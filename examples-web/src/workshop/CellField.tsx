// A cell of the open level as text. It applies as it is typed, and what cannot be read stays in the
// field with the library's reason under it.

import { useState } from "preact/hooks";
import { causeOf } from "../ui/words";
import { setCell, type TextColumn } from "./edits";

interface Props {
  column: TextColumn;
  label: string;
  value: string;
  placeholder: string;
}

interface Typed {
  readonly text: string;
  /** The cell of the level, in place of which the text is shown. */
  readonly over: string;
  readonly refusal?: string;
}

export function CellField({ column, label, value, placeholder }: Props) {
  const [latest, setTyped] = useState<Typed>();
  // What was typed gives way when the level changes by other means.
  const typed = latest?.over === value ? latest : undefined;

  function type(field: HTMLInputElement) {
    const text = field.value;
    try {
      setTyped({ text, over: setCell(column, text, field) });
    } catch (error) {
      setTyped({ text, over: value, refusal: causeOf(error) });
    }
  }

  return (
    <div class="cell-field">
      <input
        class="notation"
        aria-label={label}
        aria-invalid={typed?.refusal !== undefined}
        placeholder={placeholder}
        spellcheck={false}
        autocapitalize="characters"
        autocomplete="off"
        value={typed?.text ?? value}
        onInput={({ currentTarget }) => type(currentTarget)}
        onBlur={() => typed?.refusal || setTyped(undefined)}
      />
      {typed?.refusal && <p role="alert">{typed.refusal}</p>}
    </div>
  );
}
