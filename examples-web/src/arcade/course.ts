// The arcade's field: a track that spirals in toward a hole, around the shooter. It lies on its
// side for a narrow screen, with every distance along the track unchanged.

import { Path } from "../geometry/path";
import { mix, type Point, type Size, TURN } from "../geometry/point";

export interface Course {
  readonly size: Size;
  readonly path: Path;
  readonly shooter: Point;
}

export const RADIUS = 19;
export const SPACING = 2 * RADIUS;

/** Where the track runs under cover, as distances along it. */
export const TUNNEL = { from: 1010, to: 1200 };

const [LONG_SIDE, SHORT_SIDE] = [960, 620];
const CENTER = { x: 462, y: 326 };
const TURNS = 1.75;
const STEPS = 320;

function spiral(): Point[] {
  const points = Array.from({ length: STEPS + 1 }, (_, step) => {
    const share = step / STEPS;
    const angle = (share * TURNS - 0.25) * TURN;
    return {
      x: CENTER.x + Math.cos(angle) * mix(480, 200, share),
      y: CENTER.y + Math.sin(angle) * mix(284, 140, share),
    };
  });
  // It starts out of sight, where new balls can appear unseen.
  return [{ x: -3 * SPACING, y: points[0].y }, ...points];
}

const flipped = ({ x, y }: Point) => ({ x: y, y: x });

export const WIDE: Course = {
  size: { width: LONG_SIDE, height: SHORT_SIDE },
  path: new Path(spiral()),
  shooter: CENTER,
};

export const TALL: Course = {
  size: { width: SHORT_SIDE, height: LONG_SIDE },
  path: new Path(spiral().map(flipped)),
  shooter: flipped(CENTER),
};

export const TRACK_LENGTH = WIDE.path.length;

export const isOnField = ({ size }: Course, { x, y }: Point) => x >= 0 && y >= 0 && x <= size.width && y <= size.height;
