// A user's TypeScript, which must compile against the installed types.

import { type Aim, type Field, type Level, load, type Shot, type ShotAim, type Solver } from "zuma-solver";

const zuma = await load();
export const solver: Solver = zuma.createSolver({ goal: "bestEffort" });
export const hint: Shot | null = zuma.solve("RRYYR", { queue: "BY", window: 2 }).hint;
export const text: string = zuma.applyShot("RR", { slot: 0, color: 0 }).chain;
export const colors: number[] = zuma.applyShot([0, 0], { slot: 0, color: 0 }).chain;
export const levels: Level[] = zuma.generate({ seed: 7n }).levels;
export const pars: (number | null)[] = levels.map((level) => zuma.solve(level, { workLimit: 1e6 }).shots);
export const sources = [load("zuma.wasm"), load(Promise.resolve(new Uint8Array()))];
solver.setLevel(levels[0]);
export const toApply: Aim = { slot: 0, color: 0 };
const field: Field = { paths: [], shooter: { speed: 9, ballSize: 1 }, balls: [{ color: 0, along: 5 }] };
export const aim: ShotAim | null = zuma.advise(field, "RY", { feed: [{ perShot: null }] }).aim;

// @ts-expect-error: a chain needs its balls.
zuma.solve("RR");
// @ts-expect-error: a misspelt option.
zuma.solve("RR", "R", { matchLenght: 4 });
// @ts-expect-error: a shooter needs its speed.
solver.setField({ ballSize: 1 }, []);
// @ts-expect-error: par may be null.
export const par: number = zuma.solve("RR", "R").shots;
