// A view's keys. They work wherever the focus is, unless the focused control needs them itself.

import { useLayoutEffect } from "preact/hooks";

/** By `KeyboardEvent.key` in lower case, with "ctrl+" before it for Control or Command. */
export type Keys = Record<string, () => void>;

function isTaken({ target, key, altKey }: KeyboardEvent): boolean {
  const owners = ["input, select", key === " " && "button", key === "Enter" && "button, a"].filter(Boolean);
  return altKey || (target instanceof Element && target.matches(owners.join()));
}

/** Otherwise the next Space would press the last button again, in place of shooting. */
const focusBoard = () => document.querySelector<HTMLElement>(".board")?.focus({ preventScroll: true });

export function useKeys(keys: Keys) {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const act = keys[`${event.ctrlKey || event.metaKey ? "ctrl+" : ""}${event.key.toLowerCase()}`];
      if (!act || isTaken(event)) return;
      event.preventDefault();
      focusBoard();
      act();
    };
    const click = ({ detail: pointerClicks, target }: MouseEvent) => {
      if (pointerClicks > 0 && target instanceof Element && target.closest("button")) focusBoard();
    };
    const listening = new AbortController();
    addEventListener("keydown", press, listening);
    addEventListener("click", click, { capture: true, signal: listening.signal });
    return () => listening.abort();
  });
}
