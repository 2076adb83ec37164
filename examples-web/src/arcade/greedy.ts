// The player that advice is compared with. It has the same aims, takes the biggest removal, and
// otherwise shoots beside its own color.

import { DISCARD, SWEEP, WILD } from "zuma-solver";
import { colorOf } from "../art/looks";
import { zuma } from "../solver/zuma";
import { type Move, type Sight, slotOf } from "./advisor";
import type { Round } from "./round";

export function greedyMove({ balls, deal }: Round, { view, aims }: Sight): Move | undefined {
  const chain = view?.chain ?? [];
  function merit({ color, aim }: Move): number {
    const slot = slotOf({ color, aim });
    if (color === SWEEP && chain[slot] === WILD) return -1;
    const { chain: after } = zuma.applyShot(chain, { color, slot }, { cascade: deal.rules.cascade });
    const beside = chain.slice(Math.max(0, slot - 1), slot + 1).map(colorOf);
    const removed = Math.max(0, chain.length - after.length);
    return 4 * removed + 2 * Number(beside.includes(color)) + Number(beside[0] !== beside[1]);
  }
  const onChain = aims.filter(({ slot, ball }) => slot !== DISCARD && ball !== null);
  const moves = balls.flatMap((color) => onChain.map((aim) => ({ color, aim })));
  const merits = moves.map(merit);
  return moves[merits.indexOf(Math.max(0, ...merits))];
}
