// What the shooter can really hit. Rays are cast all round it, by the same test that lands a flying
// ball, and the slots that they reach are the solver's mask.

import { DISCARD } from "zuma-solver";
import type { Place } from "../geometry/path";
import { distance, type Point, TURN } from "../geometry/point";
import { type Course, isOnField, RADIUS, TUNNEL } from "./course";
import type { Train } from "./train";

export const SHOT_SPEED = 1500;

const RAYS = 720;
/** A crack of fewer rays than this would close before a shot could be aimed through it. */
const NARROWEST_OPENING = 4;
/** A shot lands once it is this near to a ball's center. */
const REACH = 1.7 * RADIUS;

export interface Target extends Place {
  /** Its index among the train's marbles. */
  readonly index: number;
}

export interface Hit {
  readonly range: number;
  /** The index among the marbles at which the shot goes in. */
  readonly index: number;
}

export interface Sight {
  readonly rays: readonly { readonly angle: number; readonly hit: Hit | undefined }[];
  /** For each slot that can be reached, the angle to shoot at. DISCARD is a way off the field. */
  readonly openings: ReadonlyMap<number, number>;
}

/** The balls in the open, each where it will be when a shot gets there if it rolls at `speed`. */
export function targetsOf(course: Course, train: Train, speed: number): Target[] {
  return train.marbles.flatMap((marble, index) => {
    const range = distance(course.shooter, course.path.at(marble.along)) - REACH;
    const along = marble.along + (speed * range) / SHOT_SPEED;
    const at = course.path.at(along);
    const isCovered = along > TUNNEL.from && along < TUNNEL.to;
    return isCovered || !isOnField(course, at) ? [] : [{ ...at, index }];
  });
}

export function firstHit(from: Point, angle: number, targets: readonly Target[]): Hit | undefined {
  const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
  let hit: Hit | undefined;
  for (const target of targets) {
    const x = target.x - from.x;
    const y = target.y - from.y;
    const [forward, aside] = [x * dx + y * dy, x * dy - y * dx];
    if (forward < 0 || Math.abs(aside) >= REACH) continue;
    const range = forward - Math.sqrt(REACH ** 2 - aside ** 2);
    if (hit && hit.range <= range) continue;
    const lead = (dx * range - x) * Math.cos(target.heading) + (dy * range - y) * Math.sin(target.heading);
    hit = { range, index: lead > 0 ? target.index : target.index + 1 };
  }
  return hit;
}

/** The middle of each slot's widest fan of rays. */
function openingsOf(slots: readonly number[]): Map<number, number> {
  const widest = new Map<number, { first: number; width: number }>();
  for (const [first, slot] of slots.entries()) {
    if (first > 0 && slots[first - 1] === slot) continue;
    let width = 1;
    while (width < RAYS && slots[(first + width) % RAYS] === slot) width++;
    if (width > (widest.get(slot)?.width ?? NARROWEST_OPENING - 1)) widest.set(slot, { first, width });
  }
  const middles = [...widest].map(([slot, { first, width }]): [number, number] => [
    slot,
    ((first + (width - 1) / 2) / RAYS) * TURN,
  ]);
  return new Map(middles);
}

export function look(course: Course, train: Train, speed: number): Sight {
  const targets = targetsOf(course, train, speed);
  const slotAt = Array.from({ length: train.marbles.length + 1 }, (_, index) => train.slotAt(index));
  const rays = Array.from({ length: RAYS }, (_, ray) => {
    const angle = (ray / RAYS) * TURN;
    return { angle, hit: firstHit(course.shooter, angle, targets) };
  });
  return { rays, openings: openingsOf(rays.map(({ hit }) => (hit ? slotAt[hit.index] : DISCARD))) };
}
