// Checks values on their way to C. WebAssembly would turn NaN into 0 and wrap what does not fit, so each is checked
// here. Whether a value makes sense is left to the library.
//
// A caller's value may come from another realm, such as an iframe or jsdom, where `instanceof` is false. It may also
// be a proxy, or have getters. So each part of it is read once, and only the checked copy goes further.

import { ZumaError } from "./error.js";
import type { Status } from "./header.js";
import { encodeUtf8 } from "./utf8.js";

const RANGES = {
  Uint8: [0, 2 ** 8 - 1],
  Uint16: [0, 2 ** 16 - 1],
  Int32: [-(2 ** 31), 2 ** 31 - 1],
  Uint32: [0, 2 ** 32 - 1],
  BigInt64: [-(2n ** 63n), 2n ** 63n - 1n],
  BigUint64: [0, 2n ** 64n - 1n],
} as const;

export type IntegerKind = keyof typeof RANGES;
export type Names<Name extends string = string> = Readonly<Record<Name, number>>;

/** How to write a struct. */
export interface Writer<Value> {
  size: number;
  write(view: DataView, at: number, value: Value): void;
}

export interface Structs {
  bytes: Uint8Array;
  length: number;
}

/** The built-in type of a value, such as "Map", whichever realm made it. */
export function typeName(value: unknown): string {
  return Object.prototype.toString.call(value).slice(8, -1);
}

function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (Array.isArray(value)) return "an array";
  return Object(value) === value ? `of type ${typeName(value)}` : String(value);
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

/** One that is too large for a C float becomes infinite. The library refuses that and NaN, and names the place. */
export function toFloat(value: unknown, name: string): number {
  if (typeof value !== "number") throw wrongType(name, value, "a number");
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

export function isRecord(value: unknown): value is object {
  return typeof value === "object" && value !== null && !(Symbol.iterator in value);
}

/** The object itself, of which nothing has been read. A field that is not in `known` is taken to be misspelt. */
export function toRecord<Fields extends object>(value: Fields, known: readonly string[], name: string): Fields {
  if (!isRecord(value)) throw wrongType(name, value, "an object");
  for (const key of Object.keys(value)) {
    if (!known.includes(key)) throw new TypeError(`${show(key)} in ${name} is not one of ${known.join(", ")}`);
  }
  return value;
}

/** The fields of such an object that are not undefined. */
export function toFields<Fields extends object>(value: Fields, known: readonly string[], name: string): Fields {
  toRecord(value, known, name);
  // By name, since a getter of a class is not among the keys.
  const fields: Partial<Fields> = {};
  for (const key of known as readonly (keyof Fields)[]) {
    const field = value[key];
    if (field !== undefined) fields[key] = field;
  }
  return fields as Fields;
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

/** A typed array whose buffer was transferred, or has shrunk under it, looks empty. Only its methods tell. */
function hasLostItems(list: ArrayLike<unknown>): boolean {
  try {
    if (ArrayBuffer.isView(list)) Uint8Array.prototype.keys.call(list);
    return false;
  } catch {
    return true;
  }
}

function lengthOf(list: unknown, name: string): number {
  if (!isList(list)) throw wrongType(name, list, "an array");
  if (hasLostItems(list)) throw new TypeError(`${name} is a typed array whose buffer was transferred or has shrunk`);
  return Number(toInteger(list.length, "Uint32", `the length of ${name}`, "tooLarge"));
}

function copyList<Copy extends Uint8Array | Uint32Array>(
  list: unknown,
  name: string,
  Items: new (length: number) => Copy,
  convert: (item: unknown, index: number) => number | bigint,
): Copy {
  const copy = new Items(lengthOf(list, name));
  for (let i = 0; i < copy.length; i++) copy[i] = Number(convert((list as ArrayLike<unknown>)[i], i));
  return copy;
}

/** The bytes of a C array of structs. An error gains the position of its item. */
export function toStructs<Value>(list: readonly Value[], { size, write }: Writer<Value>, name: string): Structs {
  const length = lengthOf(list, name);
  const view = new DataView(new ArrayBuffer(length * size));
  for (let i = 0; i < length; i++) {
    try {
      write(view, i * size, list[i] as Value);
    } catch (error) {
      const place = ` (at position ${i})`;
      if (error instanceof ZumaError) throw new ZumaError(error.status, error.message + place);
      throw error instanceof TypeError ? new TypeError(error.message + place) : error;
    }
  }
  return { bytes: new Uint8Array(view.buffer), length };
}

export function toColors(balls: unknown): Uint8Array {
  return copyList(balls, "the list of balls", Uint8Array, (color, i) =>
    toInteger(color, "Uint8", `ball ${i}`, "badColor"),
  );
}

export function toCounts(counts: unknown, name: string, status?: Status): Uint32Array {
  return copyList(counts, name, Uint32Array, (count, i) => toInteger(count, "Uint32", `entry ${i} of ${name}`, status));
}

export function toMask(mask: unknown): Uint8Array {
  return copyList(mask, "the mask", Uint8Array, (flag, i) => toFlag(flag, `entry ${i} of the mask`));
}

/** Text with its closing NUL. */
export function toText(text: unknown): Uint8Array {
  if (typeof text !== "string") throw wrongType("the text", text, "a string");
  if (text.includes("\0")) throw new ZumaError("badText", `the text holds a NUL (at position ${text.indexOf("\0")})`);
  return encodeUtf8(`${text}\0`);
}
