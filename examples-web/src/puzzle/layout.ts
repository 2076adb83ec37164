// Fits a puzzle's track and shooter into the room that there is.

import type { Path, Place } from "../geometry/path";
import { clamp, type Point, type Size } from "../geometry/point";
import { heightOf, serpentine } from "../geometry/serpentine";

export interface Layout {
  readonly size: Size;
  readonly radius: number;
  readonly path: Path;
  readonly shooter: Point;
  /** The shooter keeps its size when a long chain's balls are small. */
  readonly shooterRadius: number;
}

const SPARE_BALLS = 3;
const SMALLEST_RADIUS = 11;
const LEAST_HEIGHT = 390;
/** Balls shrink until the rows fit in this height and the board in its room. After that the board grows. */
const ROWS_HEIGHT = 250;

export function layOut(room: Size, capacity: number): Layout {
  const { width } = room;
  const balls = capacity + SPARE_BALLS;
  const foldAt = (radius: number) => ({ width, radius, rowGap: radius * 4.7, balls });
  const spanAt = (radius: number) => heightOf(foldAt(radius));
  const shooterRadius = clamp(Math.floor(Math.min(width / 21, room.height / 17)), 13, 23);
  const aboveAt = (radius: number) => radius * 3.2 + 6;
  const neededAt = (radius: number) => aboveAt(radius) + spanAt(radius) + radius * 1.8 + shooterRadius * 7.4;
  const isTooLarge = (radius: number) => spanAt(radius) + 3 * radius > ROWS_HEIGHT || neededAt(radius) > room.height;
  let radius = clamp(Math.floor(width / 19), SMALLEST_RADIUS, 27);
  while (radius > SMALLEST_RADIUS && isTooLarge(radius)) radius--;
  const [above, needed] = [aboveAt(radius), neededAt(radius)];
  const height = Math.ceil(Math.max(Math.min(LEAST_HEIGHT, 0.85 * width, room.height), needed));
  return {
    size: { width, height },
    radius,
    path: serpentine(foldAt(radius), above + (height - needed) / 2),
    shooter: { x: width / 2, y: height - shooterRadius * 2.8 },
    shooterRadius,
  };
}

/** The place that is `offset` balls from the middle of the track. */
export const placeOf = ({ path, radius }: Layout, offset: number): Place =>
  path.at(path.length / 2 + offset * 2 * radius);
