// Keeps the library in the browser. What cannot be read is set aside before anything replaces it.

import { download } from "../ui/download";
import { notify } from "../ui/notices";
import { causeOf } from "../ui/words";
import { formatLibrary, parseLibrary } from "./format";
import type { Library } from "./library";

const KEY = "zuma-solver.library";

/** Text under the key that could not be read, and has no copy yet. */
let unreadable: string | undefined;

function parseOrReport(text: string): Library | undefined {
  try {
    return parseLibrary(text);
  } catch (error) {
    unreadable = text;
    notify({
      topic: "stored",
      tone: "problem",
      text: `Your stored work could not be read: ${causeOf(error)}. The browser keeps it as it is.`,
      action: { label: "Download it", run: () => download("zuma-stored-work.json", text) },
    });
    return undefined;
  }
}

function reportRefusal(error: unknown) {
  notify({
    topic: "storage",
    tone: "problem",
    text: `The browser will not store your work, so save your packs as files: ${causeOf(error)}`,
  });
}

export function loadLibrary(): Library | undefined {
  try {
    const text = localStorage.getItem(KEY);
    return text === null ? undefined : parseOrReport(text);
  } catch (error) {
    reportRefusal(error);
    return undefined;
  }
}

export function storeLibrary(library: Library) {
  try {
    if (unreadable !== undefined) localStorage.setItem(`${KEY}.unread.${Date.now()}`, unreadable);
    unreadable = undefined;
    localStorage.setItem(KEY, formatLibrary(library));
  } catch (error) {
    reportRefusal(error);
  }
}

/** Calls back with what another tab stores, which this one would otherwise write over. */
export function watchLibrary(adopt: (library: Library) => void) {
  addEventListener("storage", ({ key, newValue }) => {
    const library = key === KEY && newValue !== null && parseOrReport(newValue);
    if (library) adopt(library);
  });
}
