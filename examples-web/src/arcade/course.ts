// The arcade's field: one or two tracks that spiral in toward their holes, around the shooter. It
// stands upright for a narrow place, with every distance along a track unchanged.

import { Path } from "../geometry/path";
import { mix, type Point, type Size, TURN } from "../geometry/point";

export interface Course {
  readonly size: Size;
  /** All of one length. */
  readonly paths: readonly Path[];
  readonly shooter: Point;
}

export const RADIUS = 19;
export const SPACING = 2 * RADIUS;

/** A track starts out of sight, where new balls can appear unseen. This far along, it enters the field. */
export const ENTRANCE = 3 * SPACING;
/** Where each track runs under cover, as distances along it. */
export const TUNNEL = { from: 1010, to: 1200 };

export const WIDE: Size = { width: 960, height: 620 };
const STEPS = 320;

/** `outer` and `inner` are the half axes at which it starts and ends. */
function spiral(center: Point, turns: number, outer: Point, inner: Point): Point[] {
  const points = Array.from({ length: STEPS + 1 }, (_, step) => {
    const share = step / STEPS;
    const angle = (share * turns - 0.25) * TURN;
    return {
      x: center.x + Math.cos(angle) * mix(outer.x, inner.x, share),
      y: center.y + Math.sin(angle) * mix(outer.y, inner.y, share),
    };
  });
  return [{ x: -ENTRANCE, y: points[0].y }, ...points];
}

function oneTrack(): Course {
  const shooter = { x: 462, y: 326 };
  return { size: WIDE, shooter, paths: [new Path(spiral(shooter, 1.75, { x: 480, y: 284 }, { x: 200, y: 140 }))] };
}

/** The second track is the first, turned half round. */
function twoTracks(): Course {
  const shooter = { x: WIDE.width / 2, y: WIDE.height / 2 };
  const first = spiral(shooter, 1.1, { x: 490, y: 274 }, { x: 210, y: 118 });
  const second = first.map(({ x, y }) => ({ x: WIDE.width - x, y: WIDE.height - y }));
  return { size: WIDE, shooter, paths: [new Path(first), new Path(second)] };
}

const COURSES = [oneTrack(), twoTracks()];

export const courseOf = (tracks: number) => COURSES[tracks - 1];

const flipped = ({ x, y }: Point) => ({ x: y, y: x });

const UPRIGHT_COURSES = COURSES.map(({ size, paths, shooter }) => ({
  size: { width: size.height, height: size.width },
  paths: paths.map((path) => new Path(path.points.map(flipped))),
  shooter: flipped(shooter),
}));

export const uprightCourseOf = (tracks: number): Course => UPRIGHT_COURSES[tracks - 1];

/** Whether a shot can hit a ball that is this far along the path. */
export const isInTheOpen = (path: Path, along: number) =>
  along >= ENTRANCE && along < path.length && (along < TUNNEL.from || along >= TUNNEL.to);

export const isOnField = ({ size }: Course, { x, y }: Point) => x >= 0 && y >= 0 && x <= size.width && y <= size.height;
