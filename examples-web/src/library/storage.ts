// Keeps the library in the browser. What cannot be read is set aside before anything replaces it.

import { download } from "../ui/download";
import { dismiss, notify } from "../ui/notices";
import { causeOf } from "../ui/words";
import { formatLibrary, parseLibrary } from "./format";
import { type Library, type Pack, type Place, placeOf } from "./library";

const KEY = "zuma-solver.library";
const ASIDE = `${KEY}.unread.`;
const PLACE = "zuma-solver.place";

/** The text under the key when this tab last read or wrote it. */
let seen: string | null = null;
/** The part of that text that could not be read, and has no copy yet. */
let unreadable: string | undefined;

/** Returns undefined if the browser refuses, and tells the user. */
function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch (error) {
    const text = `The browser will not store your work, so save your packs as files: ${causeOf(error)}`;
    notify({ topic: "storage", tone: "problem", text });
    return undefined;
  }
}

/** What is stored, unless this tab has seen it. Levels that are as in `known` are not read again. */
export function loadNews(known: readonly Pack[]): Library | undefined {
  const text = attempt(() => localStorage.getItem(KEY));
  if (!text || text === seen) return undefined;
  const { library, rest, problems } = parseLibrary(text, known);
  seen = text;
  unreadable = rest;
  if (rest) {
    notify({
      topic: "stored",
      tone: "problem",
      text: `${library ? "Some of your" : "Your"} stored work could not be read. The browser keeps it as it is.`,
      details: problems,
      action: { label: "Download it", run: () => download("zuma-stored-work.json", text) },
    });
  }
  return library;
}

/** Returns whether the browser took it. */
export function storeLibrary(library: Library): boolean {
  const isStored = attempt(() => {
    if (unreadable !== undefined) localStorage.setItem(`${ASIDE}${Date.now()}`, unreadable);
    unreadable = undefined;
    const text = formatLibrary(library);
    localStorage.setItem(KEY, text);
    seen = text;
    return true;
  });
  if (isStored) dismiss("storage");
  return isStored ?? false;
}

/** Calls back when another tab stores something. */
export function watchStorage(onNews: () => void) {
  addEventListener("storage", ({ key }) => key === KEY && onNews());
}

/** Each tab has its own open level, also after a reload. */
export function storePlace(library: Library) {
  attempt(() => sessionStorage.setItem(PLACE, JSON.stringify(placeOf(library))));
}

export const loadPlace = (): Place | undefined => attempt(() => JSON.parse(sessionStorage.getItem(PLACE) ?? "null"));

/** The key and the text of all that has been set aside, oldest first. */
export const loadAside = () =>
  attempt(() => Object.entries<string>(localStorage))
    ?.filter(([key]) => key.startsWith(ASIDE))
    .sort() ?? [];

/** Leaves only `rest` set aside under the key. */
export function reduceAside(key: string, rest: string | undefined) {
  attempt(() => (rest ? localStorage.setItem(key, rest) : localStorage.removeItem(key)));
}
