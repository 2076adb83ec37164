// Changes to the open level. The library checks each, and one that it refuses changes nothing.

import { MAX_KINDS, UNLIMITED } from "zuma-solver";
import { cellsOf, levelOf } from "../level/cells";
import { checked } from "../level/convert";
import type { Level, Queue, Stock } from "../level/level";
import { fitMask } from "../level/mask";
import { addLevel, freshName, openLevel, openPack, replaceLevel } from "../library/library";
import { change } from "../library/state";
import { notify } from "../ui/notices";
import { causeOf } from "../ui/words";

/** An unlimited color becomes this many balls of a queue. */
const UNLIMITED_IN_QUEUE = 4;

export const STARTER = levelOf({ chain: "RRYY", hand: "RY" });

/** Throws the cause if the result is no level. */
function edit(make: (level: Level) => Level) {
  change((all) => replaceLevel(all, checked(make(openLevel(all)))));
}

export function setFields(fields: Partial<Level>) {
  try {
    edit((level) => {
      const { chain, mask, ...rest } = { ...level, ...fields };
      return { ...rest, chain, mask: fitMask(mask, chain.length + 1) };
    });
  } catch (error) {
    notify({ topic: "edit", tone: "problem", text: `That cannot be done: ${causeOf(error)}.` });
  }
}

/** Throws the cause if the text cannot be read. */
export function setCell(column: "chain" | "hand" | "mask", text: string) {
  edit((level) => {
    const cells = { ...cellsOf(level), mask: "", [column]: text.trim() || "-" };
    const next = levelOf(cells);
    return column === "mask" ? next : { ...next, mask: fitMask(level.mask, next.chain.length + 1) };
  });
}

export function asHand(stock: Stock): Stock {
  if (stock.kind === "hand") return stock;
  const count = (color: number) => stock.balls.filter((ball) => ball === color).length;
  return { kind: "hand", counts: Array.from({ length: MAX_KINDS }, (_, color) => count(color)) };
}

export function asQueue(stock: Stock): Queue {
  if (stock.kind === "queue") return stock;
  const balls = stock.counts.flatMap((count, color) =>
    new Array<number>(count === UNLIMITED ? UNLIMITED_IN_QUEUE : count).fill(color),
  );
  return { kind: "queue", balls, window: 1, discard: false };
}

/** Adds the level to the open pack, under a name that no other level there has. */
export function add(level: Level, name: string) {
  change((all) => addLevel(all, { ...level, name: freshName(name, openPack(all).levels) }));
}
