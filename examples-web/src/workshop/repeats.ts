// Finds what `zuma-cli check --strict` refuses in a pack: a level or a name that an earlier level has.

import { toLibrary } from "../level/convert";
import { type Level, titleOf } from "../level/level";
import { zuma } from "../solver/zuma";

const canonicals = new WeakMap<Level, string>();

function canonicalOf(level: Level): string {
  const canonical = canonicals.get(level) ?? zuma.canonical(toLibrary(level));
  canonicals.set(level, canonical);
  return canonical;
}

/** For each key, the index of the first that equals it. */
function firstIndexes(keys: readonly string[]): number[] {
  const firsts = new Map(keys.map((key, index) => [key, index] as const).reverse());
  return keys.map((key, index) => firsts.get(key) ?? index);
}

/** For each level, what it repeats, if anything. Other colors or a mirror make no other level. */
export function repeatsIn(levels: readonly Level[]): (string | undefined)[] {
  const twins = firstIndexes(levels.map(canonicalOf));
  const names = levels.map(({ name }) => name.trim());
  const namesakes = firstIndexes(names);
  return twins.map((twin, index) => {
    if (twin < index) return `Repeats ${twin + 1}. ${titleOf(levels[twin])}`;
    return names[index] && namesakes[index] < index ? `Has the name of level ${namesakes[index] + 1}` : undefined;
  });
}
