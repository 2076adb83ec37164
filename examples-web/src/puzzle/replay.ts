// Turns a shot's events into motion: what is where at any time after the shot. A place on the track
// is an offset from its middle, counted in balls.

import { DISCARD, type ShotEvent } from "zuma-solver";
import { isAimedAtBall } from "../art/looks";
import { clamp, mix } from "../geometry/point";
import type { Turn } from "./turn";

export interface Placed {
  readonly ball: number;
  readonly offset: number;
}

export interface Moment {
  readonly balls: readonly Placed[];
  /** The shot ball, with the share of the way that it has come. */
  readonly flying?: Placed & { readonly share: number };
  /** `age` runs from 0 to 1. */
  readonly pops: readonly { balls: Placed[]; depth: number; age: number }[];
}

const FLIGHT_SECONDS = 0.32;
const POP_SECONDS = 0.38;
const LONGEST_CASCADE_SECONDS = 4;
const BURST_SECONDS = 0.75;

export const atRest = (chain: readonly number[]): Placed[] =>
  chain.map((ball, index) => ({ ball, offset: index - (chain.length - 1) / 2 }));

/** Of the slot that a shot goes into, or of the ball that a blast or a sweep hits. */
export const offsetOfShot = (chain: readonly number[], color: number | undefined, slot: number) =>
  slot - chain.length / 2 + (isAimedAtBall(color) ? 0.5 : 0);

/** The events that are shown together: the insertion, and then all that goes at each depth. */
function stepsOf({ events }: Turn): ShotEvent[][] {
  const steps: ShotEvent[][] = [];
  for (const [i, event] of events.entries()) {
    const last = events[i - 1];
    if (last && last.kind !== "insert" && last.depth === event.depth) steps[steps.length - 1].push(event);
    else steps.push([event]);
  }
  return steps;
}

const popSeconds = (steps: number) => Math.min(POP_SECONDS, LONGEST_CASCADE_SECONDS / steps);

export function durationOf(turn: Turn): number {
  const steps = stepsOf(turn);
  const pops = steps.filter(([{ kind }]) => kind !== "insert").length;
  return FLIGHT_SECONDS + (pops > 0 ? (pops - 1) * popSeconds(steps.length) + BURST_SECONDS : 0);
}

/** The same balls, part of the way from one set of places to another. */
const slide = (from: readonly Placed[], to: readonly Placed[], share: number) =>
  from.map(({ ball, offset }, i) => ({ ball, offset: mix(offset, to[i].offset, share) }));

/** The balls wait for the first part of each step, and then close or part with growing speed. */
const moved = (share: number) => clamp((share - 0.35) / 0.65, 0, 1) ** 2;

export function momentOf(turn: Turn, seconds: number): Moment {
  const { color, slot } = turn.shot;
  const steps = stepsOf(turn);
  const isInserted = slot !== DISCARD && !isAimedAtBall(color);
  let balls = atRest(turn.before.chain);
  const landed = isInserted ? atRest(turn.before.chain.toSpliced(slot, 0, color)) : balls;
  if (seconds < FLIGHT_SECONDS && slot !== DISCARD) {
    const share = seconds / FLIGHT_SECONDS;
    const parted = isInserted ? slide(balls, landed.toSpliced(slot, 1), moved(share)) : balls;
    return { balls: parted, flying: { ball: color, offset: landed[slot].offset, share }, pops: [] };
  }

  balls = landed;
  const pops: Moment["pops"][number][] = [];
  let since = seconds - FLIGHT_SECONDS;
  for (const events of steps.slice(isInserted ? 1 : 0)) {
    const gone = events.flatMap(({ start, count }) => balls.splice(start, count));
    pops.push({ balls: gone, depth: events[0].depth, age: since / BURST_SECONDS });
    const closed = atRest(balls.map(({ ball }) => ball));
    const share = since / popSeconds(steps.length);
    if (share < 1) return { balls: slide(balls, closed, moved(share)), pops };
    balls = closed;
    since -= popSeconds(steps.length);
  }
  return { balls, pops };
}
