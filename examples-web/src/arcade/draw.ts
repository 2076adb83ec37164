// Draws the arcade: the course that stands still, and all that moves over it.

import { DISCARD } from "zuma-solver";
import { drawBall, drawShadow } from "../art/ball";
import { type Brush, disc, glow, line, ring } from "../art/brush";
import { drawBeacon, drawBurst, drawCheer } from "../art/effects";
import { LOOKS } from "../art/palette";
import { drawGarden, drawGroove, drawHole, drawTunnel } from "../art/scenery";
import { drawTurtle, MUZZLE } from "../art/turtle";
import { ahead, bearing, clamp, type Point, TURN, turnBetween } from "../geometry/point";
import type { Advice } from "./advisor";
import { type Course, RADIUS, SPACING, TRACK_LENGTH, TUNNEL } from "./course";
import type { Game } from "./game";
import { BURST_SECONDS, RELOAD_SECONDS } from "./round";
import { firstHit, targetsOf } from "./sight";
import type { Marble } from "./train";

export interface Style {
  readonly showsAdvice: boolean;
  /** Leaves out all motion that the game can do without. */
  readonly isStill: boolean;
}

const FAR = 620;
/** The hole begins to glow when this few more balls fit. */
const ALARM_ROOM = 14;

export function drawCourse(brush: Brush, { size, path, shooter }: Course) {
  drawGarden(brush, size, shooter);
  drawGroove(brush, path, RADIUS);
}

function placeOf({ path }: Course, { along, drift }: Marble): Point {
  const { x, y } = path.at(along);
  return { x: x + drift.x, y: y + drift.y };
}

/** Light from the shooter, which ends at the balls that it can hit. */
function drawSight(brush: Brush, { course: { shooter }, sight }: Game) {
  brush.beginPath();
  for (const { angle, hit } of sight.rays) {
    const { x, y } = ahead(shooter, angle, hit ? hit.range + RADIUS * 1.6 : FAR);
    brush.lineTo(x, y);
  }
  brush.fillStyle = glow(brush, shooter, FAR, ["#b8ffd82c", "#b8ffd812", "#b8ffd800"]);
  brush.fill();
}

function drawTrain(brush: Brush, { course, round }: Game) {
  const shown = round.train.marbles.filter(({ along }) => along < TRACK_LENGTH + RADIUS);
  const radiusOf = ({ along }: Marble) => RADIUS * clamp((TRACK_LENGTH - along) / RADIUS + 1, 0, 1);
  for (const marble of shown) drawShadow(brush, placeOf(course, marble), radiusOf(marble));
  for (const marble of shown) drawBall(brush, marble.color, placeOf(course, marble), radiusOf(marble));
}

/** On the shooter's side of a slot, or some way toward the edge for a discard. */
function markOf({ course, round, sight }: Game, slot: number): Point | undefined {
  const angle = sight.openings.get(slot);
  if (angle === undefined) return undefined;
  if (slot === DISCARD) return ahead(course.shooter, angle, RADIUS * 7);
  const { live } = round.train;
  const along = slot > 0 ? live[slot - 1].along - SPACING / 2 : live[0].along + SPACING / 2;
  const at = course.path.at(along);
  const side = Math.sign(turnBetween(at.heading, bearing(at, course.shooter)));
  return ahead(at, at.heading + (side * TURN) / 4, RADIUS * 1.5);
}

function drawAdvice(brush: Brush, game: Game, { hint, scores }: Advice, seconds: number) {
  for (const { shot, score } of scores) {
    const at = shot.color === game.round.balls[0] && shot.slot !== DISCARD && markOf(game, shot.slot);
    if (!at) continue;
    const heat = 1 / (1 + score);
    disc(brush, at, 4 + 6.5 * heat, "#06171c");
    disc(brush, at, 2.2 + 6.5 * heat, `hsl(${clamp(260 * heat - 75, 0, 155)} 88% 66%)`);
  }
  const at = markOf(game, hint.slot);
  if (!at) return;
  drawBeacon(brush, at, RADIUS * 0.8, seconds);
  drawBall(brush, hint.color, at, RADIUS * 0.62);
}

function drawAim(brush: Brush, { course, round, angle }: Game) {
  const hit = firstHit(course.shooter, angle, targetsOf(course, round.train, round.speed));
  const ends = [MUZZLE * RADIUS, hit?.range ?? FAR].map((range) => ahead(course.shooter, angle, range));
  const { light } = LOOKS[round.balls[0]];
  brush.save();
  brush.lineCap = "round";
  if (hit) ring(brush, ends[1], RADIUS * 0.9, 2, `${light}70`);
  brush.setLineDash([0, 13]);
  line(brush, ends, 4.5, `${light}b0`);
  brush.restore();
}

function drawFlights(brush: Brush, { course: { shooter }, round }: Game) {
  for (const { color, angle, range } of round.flights) {
    const at = (back: number) => ahead(shooter, angle, Math.max(MUZZLE * RADIUS, range - back));
    line(brush, [at(110), at(0)], RADIUS * 1.2, `${LOOKS[color].body}45`);
    drawBall(brush, color, at(0), RADIUS);
  }
}

function drawPops(brush: Brush, { course, round }: Game) {
  for (const { marbles, depth, time } of round.pops) {
    const age = (round.time - time) / BURST_SECONDS;
    for (const marble of marbles) drawBurst(brush, marble.color, placeOf(course, marble), RADIUS, age);
    const { x, y } = placeOf(course, marbles[marbles.length >> 1]);
    const at = { x: clamp(x, 90, course.size.width - 90), y: Math.max(y, 80) };
    drawCheer(brush, depth, at, 26, age);
  }
}

export function drawGame(brush: Brush, game: Game, { showsAdvice, isStill }: Style) {
  const { course, round, angle } = game;
  const { advice } = game.advisor;
  const seconds = isStill ? 0 : round.time;
  const isPlaying = round.standing === "playing";
  const [held, carried] = isPlaying ? round.balls : [];
  const recoil = isStill ? 0 : Math.max(0, 1 - (round.time - round.shotAt) / RELOAD_SECONDS);
  const alarm = clamp(1 - round.train.room / ALARM_ROOM, 0, 1);
  if (showsAdvice && isPlaying) drawSight(brush, game);
  drawHole(brush, course.path.at(TRACK_LENGTH), RADIUS, alarm, seconds * 0.4);
  drawTrain(brush, game);
  drawTunnel(brush, course.path.part(TUNNEL.from, TUNNEL.to), RADIUS);
  if (isPlaying) drawAim(brush, game);
  if (showsAdvice && advice) drawAdvice(brush, game, advice, seconds);
  drawTurtle(brush, { at: course.shooter, angle, radius: RADIUS, recoil, held, carried });
  drawFlights(brush, game);
  if (!isStill) drawPops(brush, game);
}
