// Keeps advice up to date as a game would: on the main thread, a slice in each frame.

import { DISCARD, type MoveScore, type Shot } from "zuma-solver";
import { zuma } from "../solver/zuma";
import type { Round } from "./round";
import type { Sight } from "./sight";

export interface Advice {
  readonly hint: Shot;
  readonly scores: readonly MoveScore[];
}

const SLICE_MICROS = 2000;
/** Rolling changes only the mask and the room, and asking after each change makes hints flicker. */
const REFRESH_SECONDS = 0.3;
const WINDOW = 2;

const solver = zuma.createSolver();

export class Advisor {
  /** Never about a chain or a pair of balls that a shot has since changed. */
  advice: Advice | undefined;
  /** The time that the latest advice took, over all its slices. */
  millis: number | undefined;
  isThinking = false;
  private asked = { revision: -1, time: 0 };
  private spent = 0;

  think(round: Round, sight: Sight) {
    const isStale = round.revision !== this.asked.revision;
    const isOver = round.standing !== "playing";
    if (isStale || isOver) {
      this.advice = undefined;
      this.isThinking = false;
    }
    // The chain that a ball in the air will leave is not known yet.
    if (isOver || round.flights.length > 0) return;
    const isOld = round.time - this.asked.time > REFRESH_SECONDS;
    if (isStale || (isOld && !this.isThinking)) this.ask(round, sight);
    if (this.isThinking) this.step();
  }

  private ask({ train, balls, revision, time }: Round, { openings }: Sight) {
    const chain = train.colors;
    solver.setChain(chain);
    solver.setQueue(balls, { window: WINDOW, discard: openings.has(DISCARD) });
    solver.setMask(Array.from({ length: chain.length + 1 }, (_, slot) => openings.has(slot)));
    solver.setRoom([Math.max(0, train.room)]);
    solver.start("advise");
    this.asked = { revision, time };
    this.isThinking = true;
    this.spent = 0;
  }

  private step() {
    const began = performance.now();
    const { stop, hint } = solver.step({ micros: SLICE_MICROS });
    this.spent += performance.now() - began;
    this.isThinking = stop === "paused";
    // A first guess is better than none, and worse than finished advice from a moment ago.
    if (!this.isThinking || !this.advice) this.advice = hint ? { hint, scores: solver.scores() } : undefined;
    if (!this.isThinking) this.millis = this.spent;
  }
}
