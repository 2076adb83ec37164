// Changes to the open level. The library checks each, and one that it refuses changes nothing.

import { cellsOf, levelOf } from "../level/cells";
import { checked } from "../level/convert";
import type { Level } from "../level/level";
import { maskFor } from "../level/mask";
import { asHand, asQueue } from "../level/stock";
import { addLevel, freshName, openLevel, openPack, replaceLevel } from "../library/library";
import { change, library } from "../library/state";
import { dismiss, notify } from "../ui/notices";
import { causeOf } from "../ui/words";

export type TextColumn = "chain" | "hand" | "mask";

const topic = "edit";

export const STARTER = levelOf({ chain: "RRYY", hand: "RY" });

/** Throws the cause if the result is no level. */
function edit(fieldsFor: (level: Level) => Partial<Level>, group?: unknown) {
  change((all) => {
    const level = { ...openLevel(all), ...fieldsFor(openLevel(all)) };
    return replaceLevel(all, checked({ ...level, mask: maskFor(level.maskText, level.chain) }));
  }, group);
  dismiss(topic);
}

/** Edits in a row with the same group are undone as one. */
export function setFields(fields: Partial<Level>, group?: unknown) {
  try {
    edit(() => fields, group);
  } catch (error) {
    notify({ topic, tone: "problem", text: `That cannot be done: ${causeOf(error)}.` });
  }
}

/** Returns the cell as the level has it then. Throws the cause if the text cannot be read. */
export function setCell(column: TextColumn, text: string, group: unknown): string {
  edit((level) => {
    const { chain, stock, maskText } = levelOf({ ...cellsOf(level), mask: "", [column]: text.trim() || "-" });
    return { chain: { chain }, hand: { stock }, mask: { maskText } }[column];
  }, group);
  const level = openLevel(library.value);
  return column === "mask" ? level.maskText : cellsOf(level)[column];
}

/** As in a recipe, a window of 0 stands for a hand. */
export function setWindow(window: number) {
  const { stock: own, formerStock } = openLevel(library.value);
  const stock = window === 0 ? asHand(own, formerStock) : { ...asQueue(own, formerStock), window };
  setFields({ stock, formerStock: stock.kind === own.kind ? formerStock : own });
}

/** Adds the level to the open pack, under a name that no other level there has. */
export function add(level: Level, name: string) {
  change((all) => addLevel(all, { ...level, name: freshName(name, openPack(all).levels) }));
}
