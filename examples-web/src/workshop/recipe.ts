// The recipe in the generator's form. It is stored, so that a reload keeps what a designer has tuned.

import type { Grade, Special } from "zuma-solver";
import { DEFAULT_CASCADE, DEFAULT_MATCH, DEFAULT_RADIUS } from "../level/level";
import { Store } from "../ui/store";

const KEY = "zuma-solver.recipe";

const FIRST = {
  seed: 1,
  count: 30,
  colors: 4,
  minPar: 2,
  maxPar: 10,
  length: 8,
  maxLength: 48,
  slack: 0,
  matchLength: DEFAULT_MATCH,
  window: 1,
  discard: false,
  unique: true,
  ramp: true,
  cascade: DEFAULT_CASCADE,
  special: "none" as Special,
  radius: DEFAULT_RADIUS,
  grade: "none" as Grade,
  minDifficulty: 0,
  maxDifficulty: 0,
};

export type Settings = typeof FIRST;

/** A field that is missing or of another type takes its first value. The library checks the rest. */
function storedSettings(): Settings {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    const kept = Object.entries(FIRST).filter(([name, first]) => typeof stored[name] === typeof first);
    return { ...FIRST, ...Object.fromEntries(kept.map(([name]) => [name, stored[name]])) };
  } catch {
    return FIRST;
  }
}

export const settings = new Store(storedSettings());

export function setSettings(fields: Partial<Settings>) {
  settings.set({ ...settings.value, ...fields });
  try {
    localStorage.setItem(KEY, JSON.stringify(settings.value));
  } catch {
    // The user hears of a browser that stores nothing when it refuses a level.
  }
}
