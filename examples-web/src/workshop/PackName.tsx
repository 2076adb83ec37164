// The field that renames the open pack. Enter or leaving it keeps the name, and Escape drops it.

import { useLayoutEffect, useRef } from "preact/hooks";
import { type Pack, renamePack } from "../library/library";
import { change } from "../library/state";

export function PackName({ pack: { id, name }, onDone }: { pack: Pack; onDone: () => void }) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);

  function keep(field: HTMLInputElement) {
    const typed = field.value.trim();
    if (typed !== "" && typed !== name) change((all) => renamePack(all, id, typed));
    onDone();
  }

  function press(event: KeyboardEvent, field: HTMLInputElement) {
    if (event.isComposing) return;
    if (event.key === "Escape") field.value = name;
    if (event.key === "Escape" || event.key === "Enter") field.blur();
  }

  return (
    <input
      ref={input}
      aria-label="Name of the pack"
      autocomplete="off"
      defaultValue={name}
      onBlur={({ currentTarget }) => keep(currentTarget)}
      onKeyDown={(event) => press(event, event.currentTarget)}
    />
  );
}
