// A level in a link: "#puzzle?chain=RRYY&hand=RY&v=1". It is in the fragment, which no server
// sees. Later releases must go on reading version 1.

import { cellsOf, levelOf } from "./cells";
import type { Level } from "./level";

const VERSION = "1";

/** The version comes last, so that a link that was cut short is refused and not misread. */
export function queryOf(level: Level): string {
  const filled = Object.entries(cellsOf(level)).filter(([, text]) => text !== "");
  return new URLSearchParams([...filled, ["v", VERSION]]).toString();
}

/** Throws an error with the cause. */
export function levelOfQuery(query: string): Level {
  const fields = new URLSearchParams(query);
  const version = fields.get("v");
  if (!version) throw new Error("it has no version, so it may have been cut short");
  if (version !== VERSION) {
    throw new Error(`it is of version ${version}, and this page reads version ${VERSION}`);
  }
  return levelOf(Object.fromEntries(fields));
}
