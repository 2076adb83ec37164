// What reading a result needs: the form of an item, names for numbers, and null for -1.

import type { Names } from "./input.js";

/** How to read one item of an array. */
export interface Item<Value> {
  size: number;
  read: (view: DataView, at: number) => Value;
}

/** The package holds its own build of the library, so every number has a name. */
export function nameOf<Name extends string>(names: Names<Name>, code: number): Name {
  return (Object.keys(names) as Name[]).find((name) => names[name] === code) as Name;
}

export function known(value: number): number | null {
  return value > -1 ? value : null;
}

export const BYTE: Item<number> = { size: 1, read: (view, at) => view.getUint8(at) };

/** Also a `size_t`, or a pointer. */
export const UINT32: Item<number> = { size: 4, read: (view, at) => view.getUint32(at, true) };
