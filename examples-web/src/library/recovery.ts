// Brings back stored work that was once set aside as unreadable, or was downloaded then.

import { notify } from "../ui/notices";
import { counted } from "../ui/words";
import { parseLibrary } from "./format";
import { appendPack, type Library, type NewPack } from "./library";
import { hasSameLevels } from "./merge";
import { changeForGood, library } from "./state";
import { loadAside, reduceAside } from "./storage";

/** Adds those of the packs that the library lacks. */
export const withMissing = (all: Library, packs: readonly NewPack[]) =>
  packs.filter((pack) => !all.packs.some((own) => hasSameLevels(own, pack))).reduce(appendPack, all);

export function recoverAside() {
  const had = library.value.packs.length;
  for (const [key, text] of loadAside()) {
    const { library: found, rest } = parseLibrary(text);
    if (found && changeForGood((all) => withMissing(all, found.packs))) reduceAside(key, rest);
  }
  const recovered = library.value.packs.slice(had);
  if (recovered.length === 0) return;
  notify({
    topic: "recovered",
    tone: "news",
    text: `Recovered ${counted(recovered.length, "pack")} that could not be read before:`,
    details: recovered.map(({ name, levels }) => `${name}, ${counted(levels.length, "level")}`),
  });
}
