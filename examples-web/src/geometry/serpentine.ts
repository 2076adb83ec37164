// Folds a track for any number of balls into a given width: rows that sway, joined by half circles.

import { Path } from "./path";
import { type Point, TURN } from "./point";

export interface Fold {
  readonly width: number;
  readonly radius: number;
  /** The distance between two rows. */
  readonly rowGap: number;
  readonly balls: number;
}

const STEPS = 32;

const rowWidth = ({ width, radius, rowGap }: Fold) => Math.max(radius, width - rowGap - 4 * radius);

function rowCount(fold: Fold): number {
  const bend = (Math.PI * fold.rowGap) / 2;
  return Math.max(1, Math.ceil((fold.balls * 2 * fold.radius + bend) / (rowWidth(fold) + bend)));
}

/** From the middle of the first row to that of the last. */
export const heightOf = (fold: Fold) => (rowCount(fold) - 1) * fold.rowGap;

/** The first row runs from left to right at height `top`. The path is as long as its balls. */
export function serpentine(fold: Fold, top: number): Path {
  const { width, radius, rowGap } = fold;
  const rows = rowCount(fold);
  const length = fold.balls * 2 * radius;
  // Rows no wider than they need to be keep the figure centered, with no stub of a last row.
  const span = Math.max(radius, (length - ((rows - 1) * Math.PI * rowGap) / 2) / rows);
  const sway = Math.min(radius * 0.55, span / 30);
  const points: Point[] = [];
  for (let row = 0; row < rows; row++) {
    const way = row % 2 === 0 ? 1 : -1;
    const y = top + row * rowGap;
    for (let step = 0; step <= STEPS; step++) {
      const across = way * (step / STEPS - 0.5);
      const wave = Math.sin(across * TURN) * Math.cos(across * Math.PI);
      points.push({ x: width / 2 + across * span, y: y + sway * wave });
    }
    for (let step = 1; step < STEPS && row < rows - 1; step++) {
      const angle = (step / STEPS) * Math.PI;
      points.push({
        x: width / 2 + (way * (span + Math.sin(angle) * rowGap)) / 2,
        y: y + ((1 - Math.cos(angle)) * rowGap) / 2,
      });
    }
  }
  return new Path(points);
}
