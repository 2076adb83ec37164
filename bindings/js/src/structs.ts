// Writes the caller's objects into C structs, by the layouts that are generated from the header.

import { type Status, ZumaOptions, ZumaRecipe, ZumaShot } from "./header.js";
import { type IntegerKind, type Names, toCode, toFields, toFlag, toInteger, toReal } from "./input.js";
import type { Library } from "./library.js";
import type { Scratch } from "./scratch.js";
import type { Aim, Options, Recipe } from "./types.js";

interface Field {
  offset: number;
  kind: IntegerKind | "Float64" | "Flag";
  names?: Names;
}

const STATUS_OF_FIELD: Record<string, Status> = { slot: "badSlot", color: "badColor" };

/** A table compiles as this only if the public type has exactly its fields. */
type Matching<Public, Table> = Record<keyof Public, Field> & Record<Exclude<keyof Table, keyof Public>, never>;

const OPTION_FIELDS: Matching<Options, typeof ZumaOptions.fields> = ZumaOptions.fields;
const RECIPE_FIELDS: Matching<Recipe, typeof ZumaRecipe.fields> = ZumaRecipe.fields;

export const OPTION_NAMES = Object.keys(OPTION_FIELDS);
export const RECIPE_NAMES = Object.keys(RECIPE_FIELDS);

function writeField(view: DataView, { offset, kind, names }: Field, name: string, value: unknown): void {
  if (names) view.setUint32(offset, toCode(value, names, name), true);
  else if (kind === "Flag") view.setUint32(offset, toFlag(value, name), true);
  else if (kind === "Float64") view.setFloat64(offset, toReal(value, name), true);
  else if (kind === "BigUint64") view.setBigUint64(offset, BigInt(toInteger(value, kind, name)), true);
  else view[`set${kind}`](offset, Number(toInteger(value, kind, name, STATUS_OF_FIELD[name])), true);
}

function write(view: DataView, fields: Record<string, Field>, values: object): void {
  for (const [name, value] of Object.entries(values)) writeField(view, fields[name] as Field, name, value);
}

export function putOptions(library: Library, scratch: Scratch, options: Options): number {
  const given = toFields(options, OPTION_NAMES, "the options");
  const at = scratch.struct(ZumaOptions.size, library.c.zuma_options_init);
  write(library.view(at, ZumaOptions.size), OPTION_FIELDS, given);
  return at;
}

export function putRecipe(library: Library, scratch: Scratch, recipe: Recipe): number {
  const given = toFields(recipe, RECIPE_NAMES, "the recipe");
  const at = scratch.struct(ZumaRecipe.size, library.c.zuma_recipe_init);
  write(library.view(at, ZumaRecipe.size), RECIPE_FIELDS, given);
  return at;
}

export function putShot(library: Library, scratch: Scratch, shot: Aim): number {
  const { slot, color, windowIndex = 0 } = toFields(shot, Object.keys(ZumaShot.fields), "the shot");
  const at = scratch.reserve(ZumaShot.size);
  write(library.view(at, ZumaShot.size), ZumaShot.fields, { slot, color, windowIndex });
  return at;
}
