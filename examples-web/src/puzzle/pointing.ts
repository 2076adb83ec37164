// Which move a pointer means on the board.

import { distance, type Point } from "../geometry/point";
import type { Position } from "../level/level";
import { type Layout, placeOf } from "./layout";
import { offsetOfShot } from "./replay";
import { placesOf, slotsOf } from "./turn";

/** In radii of a ball. It takes in the badges beside the track. */
const REACH = 2.4;

/** The nearest slot or ball, unless the pointer is on the scenery or that one cannot be shot at. */
export function slotAt(layout: Layout, position: Position, color: number | undefined, at: Point): number | undefined {
  const { chain } = position;
  const gaps = Array.from({ length: placesOf(chain, color) }, (_, slot) =>
    distance(at, placeOf(layout, offsetOfShot(chain, color, slot))),
  );
  const least = Math.min(...gaps);
  const slot = gaps.indexOf(least);
  return least <= REACH * layout.radius && slotsOf(position, color).includes(slot) ? slot : undefined;
}
