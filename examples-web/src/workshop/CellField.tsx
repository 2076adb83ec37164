// A cell of the open level as text. It applies as it is typed, and what cannot be read stays in the
// field with the library's reason under it.

import { useState } from "preact/hooks";
import { causeOf } from "../ui/words";
import { setCell } from "./edits";

interface Props {
  column: Parameters<typeof setCell>[0];
  label: string;
  value: string;
  placeholder: string;
}

export function CellField({ column, label, value, placeholder }: Props) {
  const [typed, setTyped] = useState<string>();
  const [refusal, setRefusal] = useState<{ over: string; text: string; cause: string }>();
  // Text that was refused gives way when the level changes by other means.
  const refused = refusal?.over === value ? refusal : undefined;

  function type(text: string) {
    setTyped(text);
    try {
      setCell(column, text);
      setRefusal(undefined);
    } catch (error) {
      setRefusal({ over: value, text, cause: causeOf(error) });
    }
  }

  return (
    <div class="cell-field">
      <input
        class="notation"
        aria-label={label}
        aria-invalid={refused !== undefined}
        placeholder={placeholder}
        spellcheck={false}
        autocapitalize="characters"
        autocomplete="off"
        value={typed ?? refused?.text ?? value}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onBlur={() => setTyped(undefined)}
      />
      {refused && <p role="alert">{refused.cause}</p>}
    </div>
  );
}
