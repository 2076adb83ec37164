// The address: which view is shown, and the level that a link brings.

import type { Level } from "../level/level";
import { levelOfQuery, partsOf, queryOf } from "../level/link";
import { receiveLevel } from "../library/library";
import { change } from "../library/state";
import { dismiss, notify } from "../ui/notices";
import { Store } from "../ui/store";
import { causeOf } from "../ui/words";

export const VIEWS = ["puzzle", "arcade", "workshop"] as const;

export type View = (typeof VIEWS)[number];

export const view = new Store<View>("puzzle");

function follow() {
  const { view: name, query } = partsOf(location.hash.slice(1));
  dismiss("link");
  view.set(VIEWS.find((each) => each === name) ?? "puzzle");
  if (query === "") return;
  try {
    const level = levelOfQuery(query);
    change((library) => receiveLevel(library, level));
    // The level is in the library now, and a reload must not bring it back over later edits.
    history.replaceState(null, "", `#${view.value}`);
  } catch (error) {
    notify({
      topic: "link",
      tone: "problem",
      text: `This link could not be opened: ${causeOf(error)}. Your own levels are unchanged.`,
    });
  }
}

export function followAddress() {
  addEventListener("hashchange", follow);
  follow();
}

export function go(to: View) {
  location.hash = to;
  scrollTo(0, 0);
}

export async function copyLink(level: Level) {
  const link = new URL(`#puzzle?${queryOf(level)}`, location.href).href;
  try {
    await navigator.clipboard.writeText(link);
    notify({ topic: "link", tone: "news", text: "The link is copied. It holds the whole level." });
  } catch {
    notify({ topic: "link", tone: "news", text: "Copy this link:", details: [link] });
  }
}
