// A view's keys. They work wherever the focus is, unless the focused control needs them itself.

import { useLayoutEffect } from "preact/hooks";

/** By `nameOf`, with "ctrl+" before it for Control or Command. */
export type Keys = Record<string, () => void>;

/** The key in lower case. On a layout of another alphabet, it is the Latin letter in that key's place. */
export function nameOf({ key, code }: KeyboardEvent): string {
  const isForeign = /^[^\p{ASCII}]+$/u.test(key) && code.startsWith("Key");
  return (isForeign ? code.slice("Key".length) : key).toLowerCase();
}

/** Any other key that is held down acts once. */
const REPEATING = /^(arrow|ctrl\+|u$)/;

/** A list keeps the keys that open it, and the up and down arrows, which no view uses. */
function isTaken({ target, key, altKey }: KeyboardEvent): boolean {
  const owners = ["input, option", key === " " && "button, select", key === "Enter" && "button, select, a"];
  return altKey || (target instanceof Element && target.matches(owners.filter(Boolean).join()));
}

/** Otherwise the next Space would press the last button again, in place of shooting. */
const focusBoard = () => document.querySelector<HTMLElement>(".board")?.focus({ preventScroll: true });

/** Whether a list is being walked by keyboard, and so must keep the focus when it changes. */
let isBrowsing = false;

export function useKeys(keys: Keys) {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const name = `${event.ctrlKey || event.metaKey ? "ctrl+" : ""}${nameOf(event)}`;
      const isOurs = name in keys && !isTaken(event);
      isBrowsing = !isOurs && event.target instanceof HTMLSelectElement;
      if (!isOurs) return;
      event.preventDefault();
      focusBoard();
      if (!event.repeat || REPEATING.test(name)) keys[name]();
    };
    const click = ({ detail: pointerClicks, target }: MouseEvent) => {
      if (pointerClicks === 0) return;
      isBrowsing = false;
      if (target instanceof Element && target.closest("button")) focusBoard();
    };
    const change = ({ target }: Event) => target instanceof HTMLSelectElement && !isBrowsing && focusBoard();
    const listening = new AbortController();
    const first = { capture: true, signal: listening.signal };
    addEventListener("keydown", press, listening);
    addEventListener("click", click, first);
    addEventListener("change", change, first);
    return () => listening.abort();
  });
}
