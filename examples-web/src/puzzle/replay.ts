// Turns a shot's events into motion: what is where at any time after the shot. A place on the track
// is an offset from its middle, counted in balls.

import type { ShotEvent } from "zuma-solver";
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

export const offsetOfSlot = (chain: readonly number[], slot: number) => slot - chain.length / 2;

const popSeconds = ({ events }: Turn) => Math.min(POP_SECONDS, LONGEST_CASCADE_SECONDS / events.length);

export function durationOf(turn: Turn): number {
  const pops = turn.events.filter((event) => event.kind === "pop").length;
  return FLIGHT_SECONDS + (pops > 0 ? (pops - 1) * popSeconds(turn) + BURST_SECONDS : 0);
}

/** The same balls, part of the way from one set of places to another. */
const slide = (from: readonly Placed[], to: readonly Placed[], share: number) =>
  from.map(({ ball, offset }, i) => ({ ball, offset: mix(offset, to[i].offset, share) }));

const applied = (chain: readonly number[], { kind, start, count, color }: ShotEvent) =>
  kind === "insert" ? chain.toSpliced(start, 0, color) : chain.toSpliced(start, count);

export function momentOf(turn: Turn, seconds: number): Moment {
  const pops: Moment["pops"][number][] = [];
  let chain = turn.before.chain;
  let since = seconds;
  for (const event of turn.events) {
    const from = atRest(chain);
    chain = applied(chain, event);
    const to = atRest(chain);
    const length = event.kind === "insert" ? FLIGHT_SECONDS : popSeconds(turn);
    const share = since / length;
    // The balls wait for the first part of each event, and then close or part with growing speed.
    const moved = clamp((share - 0.35) / 0.65, 0, 1) ** 2;
    if (event.kind === "insert" && share < 1) {
      const balls = slide(from, to.toSpliced(event.start, 1), moved);
      return { balls, flying: { ...to[event.start], share }, pops };
    }
    if (event.kind === "pop") {
      const balls = from.splice(event.start, event.count);
      pops.push({ balls, depth: event.depth, age: since / BURST_SECONDS });
      if (share < 1) return { balls: slide(from, to, moved), pops };
    }
    since -= length;
  }
  return { balls: atRest(chain), pops };
}
