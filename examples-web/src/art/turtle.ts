// The shooter: a jade turtle, seen from above. It holds the ball to shoot before its nose, and may
// carry the next on its shell.

import { ahead, type Point, TURN } from "../geometry/point";
import { drawBall } from "./ball";
import { type Brush, disc, glow, line, ORIGIN, placed, ring } from "./brush";
import { GOLD } from "./palette";

export interface Turtle {
  readonly at: Point;
  readonly angle: number;
  /** The radius of a ball. */
  readonly radius: number;
  /** 1 at a shot, and 0 at rest. */
  readonly recoil: number;
  readonly held: number | undefined;
  readonly carried: number | undefined;
}

/** How far the held ball is from the turtle's center, in radii of a ball. */
export const MUZZLE = 3.35;

const SKIN = "#8fd6a4";
const FLIPPER = new Path2D("M0-8C14-14 30-8 33 9 22 4 12 10 0 8Z");

function drawLimbs(brush: Brush, recoil: number) {
  brush.fillStyle = "#62b487";
  for (const side of [-1, 1]) {
    brush.save();
    brush.scale(1, side);
    placed(brush, { x: 16, y: 22 }, 0.85 + recoil * 0.6, 1, () => brush.fill(FLIPPER));
    placed(brush, { x: -20, y: 20 }, 2.1, 0.68, () => brush.fill(FLIPPER));
    brush.restore();
  }
  brush.fill(new Path2D("M-32-5-47 0-32 5Z"));
  const head = { x: 40 - recoil * 7, y: 0 };
  disc(brush, head, 14, glow(brush, head, 15, [SKIN, SKIN, "#4f9f78"]));
  for (const side of [-1, 1]) {
    disc(brush, { x: head.x + 2, y: side * 9 }, 4.8, "#fffdf2");
    disc(brush, { x: head.x + 3.6, y: side * 9 }, 2.7, "#10221f");
  }
}

function drawShell(brush: Brush) {
  disc(brush, ORIGIN, 34, glow(brush, ORIGIN, 34, ["#3fb58c", "#23896c", "#0f4f45"]));
  const corner = (i: number, reach: number) => ahead(ORIGIN, (i / 6) * TURN, reach);
  for (let i = 0; i < 6; i++) {
    line(brush, [corner(i, 33), corner(i, 21), corner(i + 1, 21)], 1.6, `${GOLD}c0`);
  }
  ring(brush, ORIGIN, 34, 3.2, GOLD);
  disc(brush, ORIGIN, 14.5, "#0a3630");
}

export function drawTurtle(brush: Brush, { at, angle, radius, recoil, held, carried }: Turtle) {
  disc(brush, at, radius * 3.2, glow(brush, at, radius * 3.2, ["#000000c0", "#00000070", "#0000"]));
  const body = ahead(at, angle, -recoil * radius * 0.4);
  placed(brush, body, angle, radius / 20, () => {
    drawLimbs(brush, recoil);
    drawShell(brush);
  });
  if (carried !== undefined) drawBall(brush, carried, body, radius * 0.68);
  if (held !== undefined) {
    drawBall(brush, held, ahead(at, angle, MUZZLE * radius), radius * 0.9 * (1 - recoil));
  }
}
