// What chance brings. Each draw depends only on a seed and its own number, so two players of one
// level get the same balls, however differently they play.

import { BLAST, BOMB, SWEEP, WILD } from "zuma-solver";
import type { Rules } from "./rules";

export interface Deal {
  readonly seed: number;
  readonly level: number;
  readonly rules: Rules;
}

/** Of the shooter's balls in a game with special balls, in per cent. */
export const SPECIAL_ODDS = new Map([
  [WILD, 7],
  [BLAST, 5],
  [SWEEP, 2],
]);
const BOMB_CHANCE = 0.04;
/** The chance that a new ball has the color of the one before. */
const REPEAT_CHANCE = 0.3;

/** Each kind of draw has its own series of numbers. */
const SERIES = { repeat: 0, color: 1, bomb: 2, special: 3, shot: 4 };

/** A number from 0 to 1. */
function chance({ seed, level }: Deal, series: number, index: number): number {
  let bits = seed;
  for (const part of [level, series, index]) {
    bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d) + part;
    bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  }
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** The balls of each track. */
export function dealTracks(deal: Deal): number[][] {
  const { level, rules } = deal;
  const colors = Math.min(6, 4 + Math.floor(level / 2));
  const length = Math.ceil((100 + 20 * level) / Math.sqrt(rules.tracks));
  let color = 0;
  const balls = Array.from({ length: length * rules.tracks }, (_, index) => {
    const repeats = index > 0 && chance(deal, SERIES.repeat, index) < REPEAT_CHANCE;
    if (!repeats) color = Math.floor(chance(deal, SERIES.color, index) * colors);
    return rules.hasSpecials && chance(deal, SERIES.bomb, index) < BOMB_CHANCE ? color + BOMB : color;
  });
  return Array.from({ length: rules.tracks }, (_, track) => balls.slice(track * length, (track + 1) * length));
}

/** The shooter's ball of this number, which is special or has one of these colors. */
export function dealBall(deal: Deal, index: number, colors: readonly number[]): number {
  let roll = 100 * chance(deal, SERIES.special, index);
  for (const [ball, odds] of deal.rules.hasSpecials ? SPECIAL_ODDS : []) {
    roll -= odds;
    if (roll < 0) return ball;
  }
  return colors[Math.floor(chance(deal, SERIES.shot, index) * colors.length)] ?? 0;
}
