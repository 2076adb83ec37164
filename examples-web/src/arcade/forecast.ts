// The game's own prediction for the library: a copy of the round is run forward, and each ball is
// noted at the moment when a shot that is fired now could first touch it.

import { distance } from "../geometry/point";
import { SPACING } from "./course";
import { SHOT_SIZE } from "./landing";
import { type Round, SHOT_SPEED } from "./round";

export interface Arrival {
  futureTime: number;
  futureAlong: number;
}

/** A copy of the round, once the shots in the air have landed. */
export function landed(round: Round): Round {
  const copy = round.copy();
  while (copy.flights.length > 0) copy.tick();
  return copy;
}

/** For each track, one for each of its marbles. `now` is the time of the shot, which may be before the round's. */
export function arrivalsOf(round: Round, now: number): Arrival[][] {
  const { paths, shooter } = round.course;
  const future = round.copy();
  const tracks = future.trains.map(({ marbles }, track) =>
    marbles.map((marble) => ({ marble, path: paths[track], range: 0, futureTime: 0, futureAlong: marble.along })),
  );
  let unreached = tracks.flat();
  while (unreached.length > 0) {
    future.tick();
    const seconds = future.time - now;
    const reach = seconds * SHOT_SPEED + (SPACING + SHOT_SIZE) / 2;
    for (const ball of unreached) {
      const { along } = ball.marble;
      // A ball has come no nearer than it has rolled, which spares most of the measuring.
      if (ball.range - Math.abs(along - ball.futureAlong) > reach) continue;
      ball.range = distance(shooter, ball.path.at(Math.max(along, 0)));
      ball.futureAlong = along;
      if (ball.range <= reach) ball.futureTime = seconds;
    }
    unreached = unreached.filter(({ futureTime }) => futureTime === 0);
  }
  return tracks.map((balls) => balls.map(({ futureTime, futureAlong }) => ({ futureTime, futureAlong })));
}
