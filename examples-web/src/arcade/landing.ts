// What a shot does when it touches a ball. The library plays it on all the tracks as one chain, and
// its events say which of the game's own balls are doomed.

import { BREAK, SWEEP, WILD } from "zuma-solver";
import { isAimedAtBall } from "../art/looks";
import { distance, type Point } from "../geometry/point";
import { zuma } from "../solver/zuma";
import { type Course, isInTheOpen, SPACING } from "./course";
import type { Rules } from "./rules";
import type { Marble, Train } from "./train";

/** A shot that lands is this wide, so that it slips through a gap which looks wide enough. */
export const SHOT_SIZE = 0.7 * SPACING;

const FIRST_POP_SECONDS = 0.13;
const CASCADE_SECONDS = 0.36;

export interface Contact {
  readonly track: number;
  /** Among the track's marbles. */
  readonly index: number;
  /** Whether the shot is on the ball's side toward the hole. */
  readonly isInFront: boolean;
  /** From the ball to the shot. */
  readonly offset: Point;
}

/** The nearest ball that a shot at this place touches. */
export function contactAt({ paths }: Course, trains: readonly Train[], at: Point): Contact | undefined {
  let nearest = (SPACING + SHOT_SIZE) / 2;
  let contact: Contact | undefined;
  for (const [track, { marbles }] of trains.entries()) {
    for (const [index, { along }] of marbles.entries()) {
      const place = paths[track].at(along);
      if (distance(place, at) >= nearest || !isInTheOpen(paths[track], along)) continue;
      nearest = distance(place, at);
      const offset = { x: at.x - place.x, y: at.y - place.y };
      const lead = offset.x * Math.cos(place.heading) + offset.y * Math.sin(place.heading);
      contact = { track, index, isInFront: lead > 0, offset };
    }
  }
  return contact;
}

/** The live balls of all tracks, with a hole in the list for each break. */
const lineUp = (trains: readonly Train[]) => trains.flatMap((train) => [undefined, ...train.live]).slice(1);

export const chainOf = (trains: readonly Train[]) => lineUp(trains).map((marble) => marble?.color ?? BREAK);

export function land(trains: readonly Train[], color: number, contact: Contact, { cascade }: Rules, time: number) {
  const train = trains[contact.track];
  const struck = train.marbles[contact.index];
  if (isAimedAtBall(color) && (struck.doom || (color === SWEEP && struck.color === WILD))) return;

  const index = contact.isInFront || isAimedAtBall(color) ? contact.index : contact.index + 1;
  const trackStart = trains.slice(0, contact.track).reduce((sum, { live }) => sum + live.length + 1, 0);
  const slot = trackStart + train.marbles.slice(0, index).filter(({ doom }) => !doom).length;
  const line = lineUp(trains);
  for (const { kind, start, count, depth } of zuma.applyShot(chainOf(trains), { color, slot }, { cascade }).events) {
    if (kind === "insert") {
      const along = struck.along + (contact.isInFront ? 1 : -1);
      const marble: Marble = { color, along, drift: contact.offset };
      line.splice(start, 0, marble);
      train.insert(index, marble);
      continue;
    }
    const doom = { depth, time: time + FIRST_POP_SECONDS + depth * CASCADE_SECONDS };
    for (const marble of line.splice(start, count)) if (marble) marble.doom = doom;
  }
}
