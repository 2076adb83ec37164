// What a player may choose about the arcade's game, and the pace that follows from it.

import type { Cascade } from "zuma-solver";

export interface Rules {
  readonly cascade: Cascade;
  /** Bombs on the chain, and wilds, blasts and sweeps to shoot. */
  readonly hasSpecials: boolean;
  readonly tracks: number;
  /** How many times faster than the slowest the chain rolls. */
  readonly speed: number;
}

/** How many balls a track is knocked back when a shot's pop makes matching balls meet. */
export const RECOIL_BALLS = 1;

/** From one of the computer's shots to the next. Advice takes a person to be as quick. */
export const SHOT_SECONDS = 0.8;

/** How far each track rolls in a second. Tracks share the pace, as they share the shooter. */
export const rollingSpeed = ({ speed, tracks }: Rules, level: number) => ((18 + 5 * level) * speed) / tracks;
