// Checks values on their way to C. WebAssembly would turn NaN into 0 and wrap what does not fit, so each is checked
// here. Whether a value makes sense is left to the library.

import { ZumaError } from "./error.js";
import type { Status } from "./header.js";

const RANGES = {
  Uint8: [0, 2 ** 8 - 1],
  Int32: [-(2 ** 31), 2 ** 31 - 1],
  Uint32: [0, 2 ** 32 - 1],
  BigUint64: [0, 2n ** 64n - 1n],
} as const;

export type IntegerKind = keyof typeof RANGES;
export type Names<Name extends string = string> = Readonly<Record<Name, number>>;

function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (Array.isArray(value)) return "an array";
  return Object(value) === value ? `of type ${Object.prototype.toString.call(value).slice(8, -1)}` : String(value);
}

export function wrongType(name: string, value: unknown, wanted: string): TypeError {
  return new TypeError(`${name} is ${show(value)}, but must be ${wanted}`);
}

export function toInteger(value: unknown, kind: IntegerKind, name: string, status: Status = "badOption") {
  if (typeof value !== "bigint" && !(typeof value === "number" && Number.isInteger(value))) {
    throw wrongType(name, value, "an integer");
  }
  const [least, most] = RANGES[kind];
  if (value < least || value > most) throw new ZumaError(status, `${name} is ${value}, which is out of range`);
  // It may have been rounded already, and a rounded seed gives other levels.
  if (typeof value === "number" && !Number.isSafeInteger(value)) throw wrongType(name, value, "a bigint to be exact");
  return value;
}

export function toReal(value: unknown, name: string): number {
  if (typeof value !== "number" || !Number.isFinite(value)) throw wrongType(name, value, "a finite number");
  return value;
}

export function toFlag(value: unknown, name: string): number {
  if (typeof value !== "boolean") throw wrongType(name, value, "true or false");
  return Number(value);
}

export function toCode(value: unknown, names: Names, name: string): number {
  if (typeof value === "string" && Object.hasOwn(names, value)) return names[value] as number;
  throw wrongType(name, value, `one of ${Object.keys(names).map(show).join(", ")}`);
}

/** The fields of an object that are not undefined. A field that is not in `known` is taken to be misspelt. */
export function toFields<Fields extends object>(value: Fields, known: readonly string[], name: string): Fields {
  if (typeof value !== "object" || value === null || Symbol.iterator in value) {
    throw wrongType(name, value, "an object");
  }
  const entries = Object.entries(value);
  for (const [key] of entries) {
    if (!known.includes(key)) throw new TypeError(`${show(key)} in ${name} is not one of ${known.join(", ")}`);
  }
  return Object.fromEntries(entries.filter(([, field]) => field !== undefined)) as Fields;
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

function toList(value: unknown, name: string): ArrayLike<unknown> {
  if (!isList(value)) throw wrongType(name, value, "an array");
  return value;
}

export function toColors(balls: unknown): Uint8Array {
  const list = toList(balls, "the list of balls");
  return Uint8Array.from(list, (color, i) => Number(toInteger(color, "Uint8", `ball ${i}`, "badColor")));
}

export function toCounts(counts: unknown, name: string): Uint32Array {
  return Uint32Array.from(toList(counts, name), (n, i) => Number(toInteger(n, "Uint32", `entry ${i} of ${name}`)));
}

export function toMask(mask: unknown): Uint8Array {
  return Uint8Array.from(toList(mask, "the mask"), (flag, i) => toFlag(flag, `entry ${i} of the mask`));
}

/** Text with its closing NUL. */
export function toText(text: unknown): Uint8Array {
  if (typeof text !== "string") throw wrongType("the text", text, "a string");
  if (text.includes("\0")) throw new ZumaError("badText", `the text holds a NUL (at position ${text.indexOf("\0")})`);
  return new TextEncoder().encode(`${text}\0`);
}
