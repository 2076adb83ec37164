// A level in a link: "#puzzle?chain=RRYY&hand=RY&v=1". It is in the fragment, which no server
// sees. Later releases must go on reading version 1.

import { cellsOf, filled, levelOf } from "./cells";
import type { Level } from "./level";

const VERSION = "1";

/** The version comes last, so that a link that was cut short is refused and not misread. */
export const queryOf = (level: Level) => new URLSearchParams({ ...filled(cellsOf(level)), v: VERSION }).toString();

/** Unlike decodeURIComponent, it takes a link that was cut in the middle of an escape. */
const decoded = (text: string) => new URLSearchParams(`all=${text}`).get("all") ?? "";

/** Mail and chat programs encode a link's "?", its "&", or all of it. */
export function partsOf(fragment: string): { view: string; query: string } {
  const [, view, query = ""] = /^([a-z]*)(?:(?:\?|%3F)(.*))?/i.exec(fragment) ?? [];
  return { view, query: (query.includes("=") ? query : decoded(query)).replaceAll("&amp;", "&") };
}

/** Throws an error with the cause. */
export function levelOfQuery(query: string): Level {
  const fields = new URLSearchParams(query);
  // A link at the end of a sentence takes the full stop or the bracket along.
  const version = fields.get("v")?.replace(/\W+$/, "");
  if (!version) throw new Error("it has no version, so it may have been cut short");
  if (version !== VERSION) {
    throw new Error(`it is of version ${version}, and this page reads version ${VERSION}`);
  }
  return levelOf(Object.fromEntries(fields));
}
