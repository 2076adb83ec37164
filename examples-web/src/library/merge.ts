// Carries a change over to packs that have changed in other ways since. That is how undo takes back
// one step and leaves another tab's work alone. Where both changed the same thing, the packs at hand
// win, and nothing that they have changed is removed.

import type { Entry, NewPack, Pack } from "./library";
import { isSameLevel } from "./record";

interface Kind<T> {
  isSame(a: T, b: T): boolean;
  merge(own: T, from: T, to: T): T;
}

const byId = <T extends { id: string }>(list: readonly T[]) => new Map(list.map((item) => [item.id, item]));

/** The items that `order` has are put in its order, in the places that they hold between them. */
function reordered<T extends { id: string }>(list: readonly T[], order: readonly T[]): T[] {
  const [items, ordered] = [byId(list), byId(order)];
  const moved = order.flatMap(({ id }) => items.get(id) ?? []).reverse();
  return list.map((item) => (ordered.has(item.id) && moved.pop()) || item);
}

function mergeList<T extends { id: string }>(own: readonly T[], from: readonly T[], to: readonly T[], kind: Kind<T>) {
  if (from === to) return own;
  const [owned, before, after] = [byId(own), byId(from), byId(to)];
  const merged = own.flatMap((item) => {
    const [old, wanted] = [before.get(item.id), after.get(item.id)];
    if (!old || old === wanted) return [item];
    if (wanted) return [kind.merge(item, old, wanted)];
    return kind.isSame(item, old) ? [] : [item];
  });
  for (const [index, item] of to.entries()) {
    if (!before.has(item.id) && !owned.has(item.id)) merged.splice(index, 0, item);
  }
  const stayed = from.filter(({ id }) => after.has(id));
  const hasMoved = to.filter(({ id }) => before.has(id)).some(({ id }, index) => id !== stayed[index].id);
  if (merged.length === 0) return own;
  return hasMoved ? reordered(merged, to) : merged;
}

const LEVELS: Kind<Entry> = {
  isSame: isSameLevel,
  merge(own, from, to) {
    const isUnchanged = isSameLevel({ ...own, name: from.name }, from);
    return { ...(isUnchanged ? to : own), name: own.name === from.name ? to.name : own.name };
  },
};

export const hasSameLevels = ({ levels }: NewPack, other: NewPack) =>
  levels.length === other.levels.length && levels.every((level, index) => isSameLevel(level, other.levels[index]));

const PACKS: Kind<Pack> = {
  isSame: (a, b) => a.name === b.name && hasSameLevels(a, b),
  merge: (own, from, to) => ({
    id: own.id,
    name: own.name === from.name ? to.name : own.name,
    levels: mergeList(own.levels, from.levels, to.levels, LEVELS),
  }),
};

export const areSamePacks = (a: readonly Pack[], b: readonly Pack[]) =>
  a.length === b.length && a.every((pack, index) => PACKS.isSame(pack, b[index]));

/** `own`, changed as `from` was changed to give `to`. */
export const mergePacks = (own: readonly Pack[], from: readonly Pack[], to: readonly Pack[]) =>
  mergeList(own, from, to, PACKS);
