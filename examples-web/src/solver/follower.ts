// One solver that follows a game from shot to shot, so that each answer starts from the last.

import type { Shot, Solver } from "zuma-solver";
import { keyOf, type Position, pose } from "../level/level";

/** How a position came about. */
export interface Origin {
  readonly before: Position;
  readonly shot: Shot;
}

export class Follower {
  /** Of the position that the solver holds. */
  private key: string | undefined;
  /** Whether it came there by a shot, and so has kept what it knew. */
  hasFollowed = false;

  constructor(readonly solver: Solver) {}

  /** Plays the shot if the solver is just before it. After an undo or in a new level, it starts afresh. */
  goTo(position: Position, origin?: Origin) {
    const shot = origin && keyOf(origin.before) === this.key ? origin.shot : undefined;
    this.key = undefined;
    if (shot) this.solver.playShot(shot);
    else pose(this.solver, position);
    this.key = keyOf(position);
    this.hasFollowed = shot !== undefined;
  }
}
