// A mask as the text of its cell: slots and ranges such as "0..4 9 12..", ends included.

import { MAX_SOLVE_BALLS } from "zuma-solver";
import { readRow } from "./row";

/** A range that reaches the last slot is left open, so that it grows with the chain. */
export function formatMask(mask: readonly boolean[]): string {
  const parts: string[] = [];
  for (const [first, isOpen] of mask.entries()) {
    if (!isOpen || mask[first - 1]) continue;
    let last = first;
    while (mask[last + 1]) last++;
    parts.push(first === last ? `${first}` : `${first}..${last === mask.length - 1 ? "" : last}`);
  }
  return parts.length === 0 && mask.length > 0 ? "none" : parts.join(" ");
}

/** What the text means for this chain. It may name slots that only a longer chain has. */
export function maskFor(text: string, chain: readonly number[]): readonly boolean[] {
  if (text === "") return [];
  return readRow({ chain: `R${MAX_SOLVE_BALLS}`, hand: "-", mask: text }).mask.slice(0, chain.length + 1);
}
