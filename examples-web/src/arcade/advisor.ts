// Asks the library about the field in each frame, on the main thread, so that an aim is always for
// the moment that is on the screen.

import { DISCARD, type MoveScore, type ShotAim, type View } from "zuma-solver";
import { isAimedAtBall } from "../art/looks";
import { zuma } from "../solver/zuma";
import type { Course } from "./course";
import type { Round } from "./round";
import { pathsOf, poseField } from "./snapshot";

/** A ball to shoot, and how. */
export interface Move {
  readonly color: number;
  readonly aim: ShotAim;
}

export interface Sight {
  readonly view: View | null;
  readonly aims: readonly ShotAim[];
}

export interface Advice extends Sight {
  readonly hint?: Move;
  readonly scores: readonly MoveScore[];
  readonly millis?: number;
}

export const NO_ADVICE: Advice = { view: null, aims: [], scores: [] };

/** A fifth of the default plays nearly as well, and leaves a phone time to draw. */
const EFFORT = 200_000;

export const angleOf = ({ dx, dy }: ShotAim) => Math.atan2(dy, dx);

export class Advisor {
  private readonly solver = zuma.createSolver({ effort: EFFORT });
  private course: Course | undefined;

  look(round: Round): Sight {
    this.pose(round);
    this.solver.start("view");
    this.solver.step();
    return { view: this.solver.view(), aims: this.solver.aims() };
  }

  advise(round: Round): Advice {
    const { solver } = this;
    this.pose(round);
    const began = performance.now();
    const { hint, aim } = solver.advise();
    const millis = performance.now() - began;
    const move = hint && aim ? { color: hint.color, aim } : undefined;
    return { view: solver.view(), aims: solver.aims(), scores: solver.scores(), hint: move, millis };
  }

  private pose(round: Round) {
    if (this.course !== round.course) this.solver.setPaths(pathsOf(round.course));
    this.course = round.course;
    poseField(this.solver, round);
  }
}

/** Where a ball goes by one of the view's aims: into its slot, or for a blast or a sweep, at the ball that it hits. */
export const slotOf = ({ color, aim }: Move) =>
  isAimedAtBall(color) && aim.slot !== DISCARD && !aim.isInFront ? aim.slot - 1 : aim.slot;
