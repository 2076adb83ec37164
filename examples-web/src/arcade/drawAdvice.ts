// Draws what the library says about a field: what is in sight, the scores, and the hint.

import { DISCARD, type ShotAim } from "zuma-solver";
import { drawBall } from "../art/ball";
import { type Brush, disc, glow, line, ring } from "../art/brush";
import { drawBeacon } from "../art/effects";
import { lookOf } from "../art/looks";
import { MUZZLE } from "../art/turtle";
import { ahead, clamp, distance, turnBetween } from "../geometry/point";
import { angleOf, slotOf } from "./advisor";
import { RADIUS } from "./course";
import type { Game } from "./game";
import { markOf, RING_RADIUS } from "./marks";

const FAR = 620;

const rangeOf = (aim: ShotAim) => (aim.slot === DISCARD ? FAR : distance(aim, markOf(aim)));

/** Light from the shooter, through each opening. */
export function drawSight(brush: Brush, { round, advice }: Game) {
  const { shooter } = round.course;
  brush.beginPath();
  for (const aim of advice.aims.filter(({ slot }) => slot !== DISCARD)) {
    brush.moveTo(aim.x, aim.y);
    brush.arc(aim.x, aim.y, rangeOf(aim) + RADIUS, angleOf(aim) - aim.tolerance, angleOf(aim) + aim.tolerance);
  }
  brush.fillStyle = glow(brush, shooter, FAR, ["#b8ffd82c", "#b8ffd812", "#b8ffd800"]);
  brush.fill();
}

export function drawAdvice(brush: Brush, { round, advice: { aims, scores, hint } }: Game, seconds: number) {
  const [color] = round.balls;
  const held = new Map(scores.filter(({ shot }) => shot.color === color).map(({ shot, score }) => [shot.slot, score]));
  for (const aim of aims) {
    const score = held.get(slotOf({ color, aim }));
    if (score === undefined || aim.slot === DISCARD) continue;
    const heat = 1 / (1 + score);
    disc(brush, markOf(aim), 4 + 6.5 * heat, "#06171c");
    disc(brush, markOf(aim), 2.2 + 6.5 * heat, `hsl(${clamp(260 * heat - 75, 0, 155)} 88% 66%)`);
  }
  if (!hint) return;
  drawBeacon(brush, markOf(hint.aim), RING_RADIUS, seconds);
  drawBall(brush, hint.color, markOf(hint.aim), RADIUS * 0.62);
}

/** The line of fire. It ends about where a shot through the nearest opening lands. */
export function drawAim(brush: Brush, { round, advice, facing }: Game) {
  const outside = (aim: ShotAim) => Math.abs(turnBetween(facing, angleOf(aim))) - aim.tolerance;
  const [nearest] = advice.aims.toSorted((a, b) => outside(a) - outside(b));
  const reach = nearest && outside(nearest) * rangeOf(nearest) < RADIUS ? rangeOf(nearest) : FAR;
  const ends = [MUZZLE * RADIUS, reach].map((range) => ahead(round.course.shooter, facing, range));
  const { light } = lookOf(round.balls[0]);
  brush.save();
  brush.lineCap = "round";
  if (reach < FAR) ring(brush, ends[1], RADIUS * 0.9, 2, `${light}70`);
  brush.setLineDash([0, 13]);
  line(brush, ends, 4.5, `${light}b0`);
  brush.restore();
}
