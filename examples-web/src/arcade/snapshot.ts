// All that the game tells the library about one moment: its field, its balls and its feed.

import { type Feed, MAX_KINDS, type PathPoint, type Solver, type TrackBall } from "zuma-solver";
import { type Course, ENTRANCE, isInTheOpen, SPACING, TUNNEL } from "./course";
import { SPECIAL_ODDS } from "./deal";
import { arrivalsOf, landed } from "./forecast";
import { SHOT_SIZE } from "./landing";
import { type Round, SHOT_SPEED } from "./round";
import { RECOIL_BALLS, rollingSpeed, SHOT_SECONDS } from "./rules";

export function pathsOf({ paths }: Course): PathPoint[] {
  return paths.flatMap((path, track) => {
    const even = Array.from({ length: Math.ceil((2 * path.length) / SPACING) }, (_, i) => (i * SPACING) / 2);
    const alongs = new Set([...even, ENTRANCE, TUNNEL.from, TUNNEL.to, path.length].sort((a, b) => a - b));
    return [...alongs].map((along) => {
      const { x, y } = path.at(along);
      return { x, y, along, track, isHidden: !isInTheOpen(path, along) };
    });
  });
}

/** The game knows just how its shots in the air will land, so it gives the balls as they are after that. */
function ballsOf(present: Round): TrackBall[] {
  const round = landed(present);
  const arrivals = arrivalsOf(round, present.time);
  return round.trains.flatMap(({ marbles }, track) => {
    // The library refuses balls that overlap, so those that make room for a shot are given as having made it.
    let least = Number.NEGATIVE_INFINITY;
    return [...marbles.entries()].reverse().map(([index, { color, along: actual, doom }]) => {
      const along = Math.max(least, actual);
      least = along + SPACING;
      return { color, along, track, isPopping: doom !== undefined, ...arrivals[track][index] };
    });
  });
}

export const feedOf = ({ trains, deal }: Round): Required<Feed>[] =>
  trains.map(({ coming }) => ({
    perShot: (rollingSpeed(deal.rules, deal.level) * SHOT_SECONDS) / SPACING,
    coming: coming.length,
    recoil: RECOIL_BALLS,
  }));

const ODDS = Array.from({ length: MAX_KINDS }, (_, ball) => SPECIAL_ODDS.get(ball) ?? 0);

/** Advice keeps its hint until another is better by this many shots, so that there is time to follow it. */
const STEADINESS = 0.5;

/** The solver must have the course's paths. */
export function poseField(solver: Solver, round: Round) {
  const { cascade, hasSpecials } = round.deal.rules;
  const shooter = { speed: SHOT_SPEED, ballSize: SPACING, shotSize: SHOT_SIZE, steadiness: STEADINESS };
  solver.setOptions({ cascade });
  solver.setField({ ...round.course.shooter, ...shooter }, ballsOf(round));
  // The two balls swap freely, so their order must not sway the hint.
  solver.setQueue(round.balls.toSorted(), { window: 2, discard: true });
  solver.setFeed(feedOf(round));
  solver.setOdds(hasSpecials ? ODDS : []);
}
