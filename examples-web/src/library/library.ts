// The user's packs, and the level that is open in the puzzle and the workshop. A change makes a new
// library, which is how undo works. There is always a pack, and every pack has a level. Each has an
// id, by which undo and other tabs find it wherever it has moved.

import { clamp } from "../geometry/point";
import { keyOf, type Level } from "../level/level";

export interface Entry extends Level {
  readonly id: string;
}

/** A pack that is not in the library yet. */
export interface NewPack {
  readonly name: string;
  readonly levels: readonly Level[];
}

export interface Pack extends NewPack {
  readonly id: string;
  readonly levels: readonly Entry[];
}

export interface Library {
  readonly packs: readonly Pack[];
  readonly packIndex: number;
  readonly levelIndex: number;
}

/** The ids of an open pack and level. */
export interface Place {
  readonly pack: string;
  readonly level: string;
}

const LINKS = "From links";

const newId = () => Math.random().toString(36).slice(2);

export const openPack = (library: Library) => library.packs[library.packIndex];

export const openLevel = (library: Library) => openPack(library).levels[library.levelIndex];

export const placeOf = (library: Library): Place => ({ pack: openPack(library).id, level: openLevel(library).id });

/** An index past either end selects that end. */
export function select(library: Library, pack: number, level: number): Library {
  const packIndex = clamp(pack, 0, library.packs.length - 1);
  const levelIndex = clamp(level, 0, library.packs[packIndex].levels.length - 1);
  return { packs: library.packs, packIndex, levelIndex };
}

export const selectLevel = (library: Library, level: number) => select(library, library.packIndex, level);

/** Where the place is gone, the library's own indexes stand. */
export function selectPlace(library: Library, place: Place): Library {
  const pack = library.packs.findIndex(({ id }) => id === place.pack);
  if (pack < 0) return selectLevel(library, library.levelIndex);
  const level = library.packs[pack].levels.findIndex(({ id }) => id === place.level);
  return select(library, pack, level < 0 ? library.levelIndex : level);
}

/** Other packs, with the same level open. */
export const withPacks = (library: Library, packs: readonly Pack[]) =>
  selectPlace({ ...library, packs }, placeOf(library));

/** The name, with a number after it if it is taken. */
export function freshName(name: string, taken: readonly { name: string }[]): string {
  const names = new Set(taken.map((each) => each.name));
  let fresh = name;
  for (let number = 2; names.has(fresh); number++) fresh = `${name} (${number})`;
  return fresh;
}

/** Adds the pack, and leaves the open level open. */
export function appendPack(library: Library, { name, levels }: NewPack): Library {
  const entries = levels.map((level) => ({ ...level, id: newId() }));
  const pack = { id: newId(), name: freshName(name, library.packs), levels: entries };
  return { ...library, packs: [...library.packs, pack] };
}

export const addPack = (library: Library, pack: NewPack) => select(appendPack(library, pack), library.packs.length, 0);

export function renamePack(library: Library, id: string, name: string): Library {
  const others = library.packs.filter((pack) => pack.id !== id);
  const packs = library.packs.map((pack) => (pack.id === id ? { ...pack, name: freshName(name, others) } : pack));
  return { ...library, packs };
}

/** The last pack stays. */
export function removePack(library: Library): Library {
  if (library.packs.length === 1) return library;
  const packs = library.packs.toSpliced(library.packIndex, 1);
  return select({ ...library, packs }, library.packIndex - 1, 0);
}

function withLevels(library: Library, levels: readonly Entry[], levelIndex: number): Library {
  const packs = library.packs.with(library.packIndex, { ...openPack(library), levels });
  return selectLevel({ ...library, packs }, levelIndex);
}

export function replaceLevel(library: Library, level: Level): Library {
  const { levelIndex } = library;
  const entry = { ...level, id: openLevel(library).id };
  return withLevels(library, openPack(library).levels.with(levelIndex, entry), levelIndex);
}

export function addLevel(library: Library, level: Level): Library {
  const { levels } = openPack(library);
  return withLevels(library, [...levels, { ...level, id: newId() }], levels.length);
}

/** Moves the open level to another place in its pack. */
export function moveLevel(library: Library, to: number): Library {
  const others = openPack(library).levels.toSpliced(library.levelIndex, 1);
  return withLevels(library, others.toSpliced(to, 0, openLevel(library)), to);
}

/** A pack's last level stays. */
export function removeLevel(library: Library): Library {
  const { levels } = openPack(library);
  if (levels.length === 1) return library;
  return withLevels(library, levels.toSpliced(library.levelIndex, 1), library.levelIndex);
}

/** Opens the level where the library has it already, and otherwise files it with other links. */
export function receiveLevel(library: Library, level: Level): Library {
  const isSame = (other: Level) => other.name === level.name && keyOf(other) === keyOf(level);
  for (const [pack, { levels }] of library.packs.entries()) {
    const index = levels.findIndex(isSame);
    if (index >= 0) return select(library, pack, index);
  }
  const links = library.packs.findIndex((pack) => pack.name === LINKS);
  if (links < 0) return addPack(library, { name: LINKS, levels: [level] });
  return addLevel(select(library, links, 0), level);
}
