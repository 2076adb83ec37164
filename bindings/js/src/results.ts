// Turns the structs that the library fills in into plain objects, with names for numbers and null for -1.

import {
  EVENT,
  GRADE,
  OUTCOME,
  STOP,
  ZumaEvent,
  ZumaMoveScore,
  ZumaMoveValue,
  ZumaReport,
  ZumaShot,
} from "./header.js";
import type { Names } from "./input.js";
import type { MoveScore, MoveValue, Report, Shot, ShotEvent } from "./types.js";

/** How to read one item of an array. */
export interface Item<Value> {
  size: number;
  read: (view: DataView, at: number) => Value;
}

/** The package holds its own build of the library, so every number has a name. */
export function nameOf<Name extends string>(names: Names<Name>, code: number): Name {
  return (Object.keys(names) as Name[]).find((name) => names[name] === code) as Name;
}

function known(value: number | bigint): number | null {
  return value < 0 ? null : Number(value);
}

function converted<Raw, Value>({ size, read }: Item<Raw>, convert: (raw: Raw) => Value): Item<Value> {
  return { size, read: (view, at) => convert(read(view, at)) };
}

function fromShot(raw: ReturnType<typeof ZumaShot.read>): Shot {
  return { slot: raw.slot, color: raw.color, windowIndex: raw.window_index };
}

export const BYTE: Item<number> = { size: 1, read: (view, at) => view.getUint8(at) };

/** Also a `size_t`, or a pointer. */
export const UINT32: Item<number> = { size: 4, read: (view, at) => view.getUint32(at, true) };

export const SHOT: Item<Shot> = converted(ZumaShot, fromShot);

export const MOVE_VALUE: Item<MoveValue> = converted(ZumaMoveValue, (raw) => ({
  shot: fromShot(raw.shot),
  outcome: nameOf(OUTCOME, raw.outcome),
  shots: known(raw.shots),
  lowerBound: raw.lower_bound,
  ballsLeft: known(raw.balls_left),
  runsLeft: known(raw.runs_left),
}));

export const MOVE_SCORE: Item<MoveScore> = converted(ZumaMoveScore, (raw) => ({
  shot: fromShot(raw.shot),
  score: raw.score,
}));

export const SHOT_EVENT: Item<ShotEvent> = converted(ZumaEvent, (raw) => ({
  kind: nameOf(EVENT, raw.kind),
  color: raw.color,
  start: raw.start,
  count: raw.count,
  depth: raw.depth,
}));

export const REPORT: Item<Report> = converted(ZumaReport, (raw) => ({
  stop: nameOf(STOP, raw.stop),
  outcome: nameOf(OUTCOME, raw.outcome),
  shots: known(raw.shots),
  lowerBound: raw.lower_bound,
  ballsLeft: known(raw.balls_left),
  hint: raw.has_hint ? fromShot(raw.hint) : null,
  work: Number(raw.work),
  grade: nameOf(GRADE, raw.grade),
  firstShots: known(raw.first_shots),
  keepingPar: known(raw.keeping_par),
  keepingWin: known(raw.keeping_win),
  levels: raw.levels,
  solutions: known(raw.solutions),
  difficulty: known(raw.difficulty),
}));
