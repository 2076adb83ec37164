// The rolling chain. Its first ball is the one nearest the hole. The library decides every pop when
// a shot lands; the balls then stay on show, doomed, until their turn in the cascade comes.

import type { Point } from "../geometry/point";
import { zuma } from "../solver/zuma";
import { SPACING, TRACK_LENGTH } from "./course";

export interface Marble {
  readonly color: number;
  /** Its distance along the track. */
  along: number;
  /** How far it still is from the track, just after it has landed. */
  drift: Point;
  doom?: { readonly depth: number; seconds: number };
}

const FIRST_POP_SECONDS = 0.13;
const CASCADE_SECONDS = 0.36;
/** How fast a ball closes on its place, in parts of the way a second. */
const SETTLING = 13;

export class Train {
  marbles: Marble[] = [];
  /** Where the last ball belongs. */
  private tail = SPACING;

  /** `coming` holds the colors that have yet to roll in. */
  constructor(readonly coming: number[]) {}

  /** The balls that the solver sees: the chain as it will be after the pops that are under way. */
  get live(): Marble[] {
    return this.marbles.filter((marble) => !marble.doom);
  }

  get colors(): number[] {
    return this.live.map((marble) => marble.color);
  }

  /** How far along the track the first ball belongs. */
  get head(): number {
    return this.tail + (this.live.length - 1) * SPACING;
  }

  /** How many more balls fit before the hole. Below 0, the level is lost. */
  get room(): number {
    return Math.floor((TRACK_LENGTH - this.head) / SPACING);
  }

  get isSettled(): boolean {
    return this.marbles.every((marble, i) => !marble.doom && Math.abs(this.homeOf(i) - marble.along) < 2);
  }

  private homeOf(index: number): number {
    return this.tail + (this.marbles.length - 1 - index) * SPACING;
  }

  /** The solver's slot for a ball that would go in at this index of `marbles`. */
  slotAt(index: number): number {
    return this.marbles.slice(0, index).filter((marble) => !marble.doom).length;
  }

  land(index: number, marble: Marble) {
    const live = this.live;
    const shot = { color: marble.color, slot: this.slotAt(index) };
    for (const { kind, start, count, depth } of zuma.applyShot(this.colors, shot).events) {
      if (kind === "insert") live.splice(start, 0, marble);
      if (kind !== "pop") continue;
      const seconds = FIRST_POP_SECONDS + depth * CASCADE_SECONDS;
      for (const popped of live.splice(start, count)) popped.doom = { depth, seconds };
    }
    this.marbles.splice(index, 0, marble);
  }

  roll(length: number, seconds: number) {
    this.tail += length;
    const share = 1 - Math.exp(-SETTLING * seconds);
    for (const [i, marble] of this.marbles.entries()) {
      marble.along += length;
      marble.along += (this.homeOf(i) - marble.along) * share;
      marble.drift = { x: marble.drift.x * (1 - share), y: marble.drift.y * (1 - share) };
    }
    while (this.tail >= SPACING && this.coming.length > 0) {
      this.tail -= SPACING;
      this.marbles.push({ color: this.coming.pop() ?? 0, along: this.tail, drift: { x: 0, y: 0 } });
    }
  }

  /** Lets time pass for the doomed balls, and returns those that pop now. */
  pop(seconds: number): Marble[] {
    for (const { doom } of this.marbles) if (doom) doom.seconds -= seconds;
    const isDue = ({ doom }: Marble) => doom !== undefined && doom.seconds <= 0;
    const due = this.marbles.filter(isDue);
    // A pop at the very back leaves no gap, so nothing rolls back to close it.
    const atBack = this.marbles.length - 1 - this.marbles.findLastIndex((marble) => !isDue(marble));
    if (this.coming.length === 0) this.tail += atBack * SPACING;
    this.marbles = this.marbles.filter((marble) => !isDue(marble));
    return due;
  }
}
