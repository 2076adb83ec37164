// The balls, and the stone that stands for a break. The canvases and the page's own elements show
// the same pictures.

import { BREAK, WILD } from "zuma-solver";
import { ahead, type Point, TURN } from "../geometry/point";
import { type Brush, disc, glow, ORIGIN, paintOnce, placed, ring } from "./brush";
import { hasBomb, lookOf, PICTURED } from "./looks";
import { GOLD, LOOKS } from "./palette";

/** The art is drawn at this radius. */
const UNIT = 20;

/** A wild wears every color, as a band around its mark. */
function paintRainbow(brush: Brush) {
  for (const [i, { body }] of LOOKS.entries()) {
    brush.beginPath();
    brush.arc(0, 0, 16, (i / LOOKS.length) * TURN, ((i + 1) / LOOKS.length) * TURN);
    brush.lineWidth = 7;
    brush.strokeStyle = body;
    brush.stroke();
  }
}

/** A bomb is a studded iron band, which leaves the ball's color and mark in view. */
function paintBomb(brush: Brush) {
  ring(brush, ORIGIN, 16.8, 6, "#17121a");
  ring(brush, ORIGIN, 19.3, 1.2, "#ffb02e");
  for (let stud = 0; stud < 8; stud++) disc(brush, ahead(ORIGIN, (stud / 8) * TURN, 16.4), 2, "#ffb02e");
}

function paintMarble(brush: Brush, ball: number) {
  const look = lookOf(ball);
  const lit = { x: -6, y: -8 };
  disc(brush, ORIGIN, 19.6, glow(brush, lit, 31, [look.light, look.body, look.body, look.dark]));
  const bounce = glow(brush, { x: 5, y: 19 }, 13, [`${look.light}90`, `${look.light}00`]);
  disc(brush, ORIGIN, 18.6, bounce);
  if (ball === WILD) paintRainbow(brush);
  if (hasBomb(ball)) paintBomb(brush);
  brush.fillStyle = look.ink;
  brush.fill(new Path2D(look.mark));
  brush.beginPath();
  brush.ellipse(-7.5, -12, 6.5, 3, -0.55, 0, TURN);
  brush.fillStyle = glow(brush, { x: -8, y: -13 }, 8, ["#ffffffe8", "#ffffff10"]);
  brush.fill();
}

function paintBreak(brush: Brush) {
  brush.beginPath();
  brush.roundRect(-11, -19, 22, 38, 5);
  brush.fillStyle = glow(brush, { x: -6, y: -12 }, 38, ["#9aa79c", "#56665f", "#2b3835"]);
  brush.fill();
  brush.fillStyle = GOLD;
  brush.fill(new Path2D("M2-12H6L-2 12H-6Z"));
}

const sprites = new Map<string, HTMLCanvasElement>();

/** Canvases shrink a large picture badly, so each ball is kept at sizes that double. */
function spriteOf(ball: number, pixels: number): HTMLCanvasElement {
  const side = 2 ** Math.ceil(Math.log2(Math.max(16, pixels)));
  const key = `${ball} ${side}`;
  const paint = (brush: Brush) =>
    placed(brush, { x: UNIT, y: UNIT }, 0, 1, () => (ball === BREAK ? paintBreak(brush) : paintMarble(brush, ball)));
  const sprite = sprites.get(key) ?? paintOnce({ width: 2 * UNIT, height: 2 * UNIT }, side / (2 * UNIT), paint);
  sprites.set(key, sprite);
  return sprite;
}

export function drawBall(brush: Brush, ball: number, at: Point, radius: number) {
  const { a, b } = brush.getTransform();
  const sprite = spriteOf(ball, 2 * radius * Math.hypot(a, b));
  brush.drawImage(sprite, at.x - radius, at.y - radius, 2 * radius, 2 * radius);
}

export function drawShadow(brush: Brush, at: Point, radius: number) {
  disc(brush, { x: at.x + radius * 0.1, y: at.y + radius * 0.2 }, radius, "#00000055");
}

/** Gives the classes `ball-0` and so on their pictures. */
export function ballStyles(): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  for (const ball of PICTURED) {
    sheet.insertRule(`.ball-${ball} { background-image: url(${spriteOf(ball, 128).toDataURL()}) }`);
  }
  return sheet;
}
