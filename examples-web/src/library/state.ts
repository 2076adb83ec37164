// The page's one library, with its history. Every change is stored at once.

import { Store } from "../ui/store";
import { formatLibrary } from "./format";
import { type Library, select, selectLevel } from "./library";
import { readPack } from "./packs";
import { loadLibrary, storeLibrary, watchLibrary } from "./storage";
import tour from "./tour.csv?raw";

const MOST_UNDOS = 200;

function firstLibrary(): Library {
  const { levels } = readPack(tour);
  return { packs: [{ name: "Tour", levels }], packIndex: 0, levelIndex: 0 };
}

export const library = new Store(loadLibrary() ?? firstLibrary());
export const undos = new Store<readonly Library[]>([]);

watchLibrary((theirs) => {
  const ours = library.value;
  const merged = select(theirs, ours.packIndex, ours.levelIndex);
  if (formatLibrary(merged) === formatLibrary(ours)) return;
  // Undo would bring back packs from before the other tab's edits.
  undos.set([]);
  library.set(merged);
});

function show(next: Library) {
  library.set(next);
  storeLibrary(next);
}

export function change(edit: (library: Library) => Library) {
  const before = library.value;
  const after = edit(before);
  if (after.packs !== before.packs) undos.set([...undos.value.slice(-MOST_UNDOS), before]);
  show(after);
}

/** Opens a level of the open pack. */
export const goToLevel = (index: number) => change((all) => selectLevel(all, index));

export function undo() {
  const before = undos.value.at(-1);
  undos.set(undos.value.slice(0, -1));
  if (before) show(before);
}
