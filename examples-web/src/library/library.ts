// The user's packs, and the level that is open in the puzzle and the workshop. A change makes a new
// library, which is how undo works. There is always a pack, and every pack has a level.

import { clamp } from "../geometry/point";
import { keyOf, type Level } from "../level/level";

export interface Pack {
  readonly name: string;
  readonly levels: readonly Level[];
}

export interface Library {
  readonly packs: readonly Pack[];
  readonly packIndex: number;
  readonly levelIndex: number;
}

const LINKS = "From links";

export const openPack = (library: Library) => library.packs[library.packIndex];

export const openLevel = (library: Library) => openPack(library).levels[library.levelIndex];

/** An index past either end selects that end. */
export function select(library: Library, pack: number, level: number): Library {
  const packIndex = clamp(pack, 0, library.packs.length - 1);
  const levelIndex = clamp(level, 0, library.packs[packIndex].levels.length - 1);
  return { packs: library.packs, packIndex, levelIndex };
}

export const selectLevel = (library: Library, level: number) => select(library, library.packIndex, level);

/** The name, with a number after it if it is taken. */
export function freshName(name: string, taken: readonly { name: string }[]): string {
  const names = new Set(taken.map((each) => each.name));
  let fresh = name;
  for (let number = 2; names.has(fresh); number++) fresh = `${name} (${number})`;
  return fresh;
}

export function addPack(library: Library, { name, levels }: Pack): Library {
  const packs = [...library.packs, { name: freshName(name, library.packs), levels }];
  return { packs, packIndex: packs.length - 1, levelIndex: 0 };
}

/** The library must have another pack. */
export function removePack(library: Library): Library {
  const packs = library.packs.toSpliced(library.packIndex, 1);
  return select({ ...library, packs }, library.packIndex - 1, 0);
}

function withLevels(library: Library, levels: readonly Level[], levelIndex: number): Library {
  const packs = library.packs.with(library.packIndex, { ...openPack(library), levels });
  return selectLevel({ ...library, packs }, levelIndex);
}

export function replaceLevel(library: Library, level: Level): Library {
  const { levelIndex } = library;
  return withLevels(library, openPack(library).levels.with(levelIndex, level), levelIndex);
}

export function addLevel(library: Library, level: Level): Library {
  const { levels } = openPack(library);
  return withLevels(library, [...levels, level], levels.length);
}

/** Moves the open level to another place in its pack. */
export function moveLevel(library: Library, to: number): Library {
  const others = openPack(library).levels.toSpliced(library.levelIndex, 1);
  return withLevels(library, others.toSpliced(to, 0, openLevel(library)), to);
}

/** The pack must have another level. */
export function removeLevel(library: Library): Library {
  const { levelIndex } = library;
  return withLevels(library, openPack(library).levels.toSpliced(levelIndex, 1), levelIndex);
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
