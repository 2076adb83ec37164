// Draws the arcade: the course that stands still, and all that moves over it.

import { drawBall, drawShadow } from "../art/ball";
import { type Brush, line } from "../art/brush";
import { drawBurst, drawCheer } from "../art/effects";
import { lookOf } from "../art/looks";
import { drawGarden, drawGroove, drawHole, drawTunnel } from "../art/scenery";
import { drawTurtle, MUZZLE } from "../art/turtle";
import type { Path } from "../geometry/path";
import { ahead, clamp, type Point } from "../geometry/point";
import { type Course, RADIUS, TUNNEL } from "./course";
import { drawAdvice, drawAim, drawSight } from "./drawAdvice";
import type { Game } from "./game";
import { BURST_SECONDS, RELOAD_SECONDS, type Round } from "./round";
import type { Marble, Train } from "./train";

export interface Style {
  readonly showsAdvice: boolean;
  /** Leaves out all motion that the game can do without. */
  readonly isStill: boolean;
}

/** The hole begins to glow when this few more balls fit. */
const ALARM_ROOM = 14;

export function drawCourse(brush: Brush, { size, paths, shooter }: Course) {
  drawGarden(brush, size, shooter);
  for (const path of paths) drawGroove(brush, path, RADIUS);
}

function placeOf(path: Path, { along, drift }: Marble): Point {
  const { x, y } = path.at(along);
  return { x: x + drift.x, y: y + drift.y };
}

function drawTrack(brush: Brush, path: Path, { marbles, room }: Train, seconds: number) {
  const shown = marbles.filter(({ along }) => along < path.length + RADIUS);
  const radiusOf = ({ along }: Marble) => RADIUS * clamp((path.length - along) / RADIUS + 1, 0, 1);
  drawHole(brush, path.at(path.length), RADIUS, clamp(1 - room / ALARM_ROOM, 0, 1), seconds * 0.4);
  for (const marble of shown) drawShadow(brush, placeOf(path, marble), radiusOf(marble));
  for (const marble of shown) drawBall(brush, marble.color, placeOf(path, marble), radiusOf(marble));
  drawTunnel(brush, path.part(TUNNEL.from, TUNNEL.to), RADIUS);
}

function drawFlights(brush: Brush, { course, flights }: Round) {
  for (const { color, angle, range } of flights) {
    const at = (back: number) => ahead(course.shooter, angle, Math.max(MUZZLE * RADIUS, range - back));
    line(brush, [at(110), at(0)], RADIUS * 1.2, `${lookOf(color).body}45`);
    drawBall(brush, color, at(0), RADIUS);
  }
}

function drawPops(brush: Brush, { course, pops, time: now }: Round) {
  for (const { track, marbles, depth, time } of pops) {
    const age = (now - time) / BURST_SECONDS;
    const places = marbles.map((marble) => placeOf(course.paths[track], marble));
    for (const [i, at] of places.entries()) drawBurst(brush, marbles[i].color, at, RADIUS, age);
    const { x, y } = places[places.length >> 1];
    const at = { x: clamp(x, 90, course.size.width - 90), y: Math.max(y, 80) };
    drawCheer(brush, depth, at, 26, age);
  }
}

export function drawGame(brush: Brush, game: Game, { showsAdvice, isStill }: Style) {
  const { round, facing } = game;
  const { course } = round;
  const seconds = isStill ? 0 : round.time;
  const isPlaying = round.standing === "playing";
  const [held, carried] = isPlaying ? round.balls : [];
  const recoil = isStill ? 0 : Math.max(0, 1 - (round.time - round.shotAt) / RELOAD_SECONDS);
  if (showsAdvice) drawSight(brush, game);
  for (const [track, train] of round.trains.entries()) drawTrack(brush, course.paths[track], train, seconds);
  if (isPlaying && game.player !== "greedy") drawAim(brush, game);
  if (showsAdvice) drawAdvice(brush, game, seconds);
  drawTurtle(brush, { at: course.shooter, angle: facing, radius: RADIUS, recoil, held, carried });
  drawFlights(brush, round);
  if (!isStill) drawPops(brush, round);
}
