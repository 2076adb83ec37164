// Draws the moving parts of a puzzle's board.

import { DISCARD, type Shot } from "zuma-solver";
import { drawBall, drawShadow } from "../art/ball";
import { type Brush, disc, line, ring } from "../art/brush";
import { drawBeacon, drawBurst, drawCheer } from "../art/effects";
import { isAimedAtBall, lookOf } from "../art/looks";
import { drawTurtle, MUZZLE } from "../art/turtle";
import type { Place } from "../geometry/path";
import { ahead, bearing, between, clamp, type Point, TURN } from "../geometry/point";
import type { Position } from "../level/level";
import { HEAT_PAINTS, type Heat, type HeatMap } from "./heat";
import { type Layout, placeOf } from "./layout";
import { atRest, type Moment, momentOf, offsetOfShot } from "./replay";
import { isCleared, placesOf, type Turn } from "./turn";

export interface Scene {
  readonly position: Position;
  /** The color in the shooter, if it has a ball. */
  readonly color: number | undefined;
  /** Where it is aimed, which may be DISCARD. Unset if it has nothing to hit. */
  readonly slot: number | undefined;
  readonly hint: Shot | undefined;
  readonly heat: HeatMap | undefined;
}

const RECOIL_SECONDS = 0.3;
const BADGE_SCALES = { best: 1, close: 1, wins: 0.85, unknown: 0.85, loses: 0.72 };

const slotPlace = (layout: Layout, { chain }: Position, color: number | undefined, slot: number) =>
  placeOf(layout, offsetOfShot(chain, color, slot));

/** A discard goes off the side of the board. */
const targetOf = (layout: Layout, position: Position, color: number | undefined, slot: number): Point =>
  slot === DISCARD
    ? { x: layout.size.width + 2 * layout.radius, y: layout.shooter.y }
    : slotPlace(layout, position, color, slot);

/** Beside a slot: above a row, and on the outside of a bend. */
function badgePlace(layout: Layout, at: Place): Point {
  const sides = [-1, 1].map((side) => ahead(at, at.heading + (side * TURN) / 4, layout.radius * 1.62));
  const isInBend = Math.abs(Math.sin(at.heading)) > 0.45;
  const rank = ({ x, y }: Point) => (isInBend ? Math.abs(x - layout.size.width / 2) : -y);
  return rank(sides[0]) > rank(sides[1]) ? sides[0] : sides[1];
}

function drawBadge(brush: Brush, { kind, sign }: Heat, at: Point, radius: number) {
  const { fill, ink } = HEAT_PAINTS[kind];
  const size = Math.max(8, radius * 0.5) * BADGE_SCALES[kind];
  if (kind === "best") disc(brush, at, size * 1.35, `${fill}40`);
  disc(brush, at, size, fill);
  brush.fillStyle = ink;
  brush.fillText(sign, at.x, at.y + size * 0.06, size * 1.7);
}

function drawSlots(brush: Brush, layout: Layout, { position, color, heat }: Scene) {
  const { radius } = layout;
  brush.font = `700 ${Math.max(10, radius * 0.6)}px ${getComputedStyle(brush.canvas).fontFamily}`;
  brush.textAlign = "center";
  brush.textBaseline = "middle";
  for (let slot = 0; slot < placesOf(position.chain, color); slot++) {
    const at = slotPlace(layout, position, color, slot);
    const value = color === undefined ? undefined : heat?.(color, slot);
    if (value) drawBadge(brush, value, badgePlace(layout, at), radius);
    if (position.mask[slot] ?? true) continue;
    const bar = [-1, 1].map((side) => ahead(at, at.heading + TURN / 4, side * radius * 1.3));
    line(brush, bar, radius * 0.34, "#1d2b2b");
    line(brush, bar, radius * 0.18, "#93a39a");
  }
}

function drawChain(brush: Brush, layout: Layout, balls: Moment["balls"]) {
  const places = balls.map(({ offset }) => placeOf(layout, offset));
  for (const at of places) drawShadow(brush, at, layout.radius);
  for (const [i, at] of places.entries()) drawBall(brush, balls[i].ball, at, layout.radius);
}

function drawShooter(brush: Brush, layout: Layout, target: Point, recoil: number, held?: number) {
  const { shooter: at, shooterRadius: radius } = layout;
  drawTurtle(brush, { at, angle: bearing(at, target), radius, recoil, held, carried: undefined });
}

const muzzleFor = ({ shooter, shooterRadius }: Layout, target: Point) =>
  ahead(shooter, bearing(shooter, target), MUZZLE * shooterRadius);

function drawAim(brush: Brush, layout: Layout, target: Point, color: number) {
  const { radius } = layout;
  brush.save();
  brush.lineCap = "round";
  brush.setLineDash([0, 13]);
  line(brush, [target, muzzleFor(layout, target)], 4.5, `${lookOf(color).light}b0`);
  brush.restore();
  if (isAimedAtBall(color)) return ring(brush, target, radius * 1.05, radius * 0.16, "#fff");
  disc(brush, target, radius * 0.62, "#fff");
  drawBall(brush, color, target, radius * 0.54);
}

/** The chain between shots. A long one is costly, so it is drawn apart from the aim. */
export function drawAtRest(brush: Brush, layout: Layout, scene: Scene) {
  drawChain(brush, layout, atRest(scene.position.chain));
  if (!isCleared(scene.position)) drawSlots(brush, layout, scene);
}

/** `seconds` only makes the hint pulse. */
export function drawAiming(brush: Brush, layout: Layout, scene: Scene, seconds: number) {
  const { position, color, slot, hint } = scene;
  const target = slot === undefined ? placeOf(layout, 0) : targetOf(layout, position, color, slot);
  if (isCleared(position)) return drawShooter(brush, layout, target, 0);
  if (color !== undefined && slot !== undefined) drawAim(brush, layout, target, color);
  drawShooter(brush, layout, target, 0, color);
  if (hint && hint.slot !== DISCARD) {
    const radius = layout.radius * (isAimedAtBall(hint.color) ? 1.1 : 0.85);
    drawBeacon(brush, slotPlace(layout, position, hint.color, hint.slot), radius, seconds);
  }
}

/** The ball is lobbed: it grows on the way, as it passes over the rows in between. */
function drawFlight(brush: Brush, layout: Layout, color: number, target: Point, share: number) {
  const from = muzzleFor(layout, target);
  const at = between(from, target, share);
  brush.save();
  brush.lineCap = "round";
  const trail = [between(from, target, Math.max(0, share - 0.25)), at];
  line(brush, trail, layout.radius * 1.2, `${lookOf(color).body}45`);
  brush.restore();
  drawBall(brush, color, at, layout.radius * (1 + 0.35 * Math.sin(share * Math.PI)));
}

export function drawTurn(brush: Brush, layout: Layout, scene: Scene, turn: Turn, seconds: number) {
  const { balls, flying, pops } = momentOf(turn, seconds);
  const { radius } = layout;
  const { slot, color } = turn.shot;
  const target = targetOf(layout, turn.before, color, slot);
  drawChain(brush, layout, balls);
  drawShooter(brush, layout, target, Math.max(0, 1 - seconds / RECOIL_SECONDS), scene.color);
  if (flying) drawFlight(brush, layout, color, placeOf(layout, flying.offset), flying.share);
  if (slot === DISCARD) drawFlight(brush, layout, color, target, seconds / RECOIL_SECONDS);
  for (const { balls, depth, age } of pops) {
    const places = balls.map(({ offset }) => placeOf(layout, offset));
    for (const [i, at] of places.entries()) drawBurst(brush, balls[i].ball, at, radius, age);
    const { x, y } = places[places.length >> 1];
    const size = Math.max(16, radius);
    drawCheer(brush, depth, { x: clamp(x, 3.5 * size, layout.size.width - 3.5 * size), y }, size, age);
  }
}
