// The chain that rolls on one track. Its first ball is the one nearest the hole. Balls that the
// library has popped stay on show, doomed, until their turn in the cascade comes.

import { clamp, type Point } from "../geometry/point";
import { zuma } from "../solver/zuma";
import { ENTRANCE, SPACING } from "./course";
import { RECOIL_BALLS } from "./rules";

export interface Marble {
  readonly color: number;
  /** Its distance along the track. */
  along: number;
  /** How far it still is from the track, just after it has landed. */
  drift: Point;
  doom?: { readonly depth: number; readonly time: number };
}

/** How fast a ball closes on its place, in parts of the way a second, and at the most. */
const SETTLING = 13;
const FASTEST_SETTLING = 900;
/** A train that fills less than this share of its track hurries, so that there is plenty to shoot at. */
const HURRY_SHARE = 0.74;
export const HURRY_SPEED = 1300;
/** This length of chain waits before the track's start, so that a shot in sight seldom depends on a ball yet to join. */
const WAITING = 12 * SPACING;

/** The library says whether two balls match: then one pops on meeting a pair of the other. */
const isMatch = (a: Marble | undefined, b: Marble | undefined) =>
  a && b && zuma.closeGaps([a.color, b.color, b.color], [1]).chain.length === 0;

export class Train {
  marbles: Marble[] = [];
  /** Where the last ball belongs. */
  private tail = SPACING;

  /** `coming` holds the balls that have yet to roll in, on a track of this length. */
  constructor(
    readonly coming: number[],
    readonly length: number,
  ) {}

  copy(): Train {
    const marbles = this.marbles.map((marble) => ({ ...marble }));
    return Object.assign(new Train([...this.coming], this.length), { marbles, tail: this.tail });
  }

  /** The chain as it will be after the pops that are under way. */
  get live(): Marble[] {
    return this.marbles.filter((marble) => !marble.doom);
  }

  get left(): number {
    return this.marbles.length + this.coming.length;
  }

  /** How far along the track the first ball belongs. */
  get head(): number {
    return this.tail + (this.live.length - 1) * SPACING;
  }

  /** How many more balls fit before the hole. */
  get room(): number {
    return Math.floor((this.length - this.head) / SPACING);
  }

  get overflows(): boolean {
    return this.room < 0 && this.live.length > 0;
  }

  /** What it adds to its speed. Once all its balls have joined, it hurries only into sight. */
  get hurry(): number {
    const goal = this.coming.length > 0 ? HURRY_SHARE * this.length : 4 * ENTRANCE;
    return HURRY_SPEED * clamp(1 - this.head / goal, 0, 1) ** 2;
  }

  /** Puts a shot in before the marble that has this index. */
  insert(index: number, marble: Marble) {
    // Behind the very last ball there is room, so nothing is pushed.
    if (index === this.marbles.length && this.coming.length === 0) this.tail -= SPACING;
    this.marbles.splice(index, 0, marble);
  }

  roll(length: number, seconds: number) {
    this.tail += length;
    const share = 1 - Math.exp(-SETTLING * seconds);
    const most = FASTEST_SETTLING * seconds;
    for (const [i, marble] of this.marbles.entries()) {
      const home = this.tail + (this.marbles.length - 1 - i) * SPACING;
      marble.along += length;
      marble.along += clamp((home - marble.along) * share, -most, most);
      marble.drift = { x: marble.drift.x * (1 - share), y: marble.drift.y * (1 - share) };
    }
    while (this.tail >= SPACING - WAITING && this.coming.length > 0) {
      this.tail -= SPACING;
      this.marbles.push({ color: this.coming.pop() ?? 0, along: this.tail, drift: { x: 0, y: 0 } });
    }
  }

  /** Takes off the doomed balls whose time has come, and returns them. */
  pop(time: number): Marble[] {
    const isDue = ({ doom }: Marble) => doom !== undefined && doom.time <= time;
    const due = this.marbles.filter(isDue);
    if (due.length === 0) return due;
    const kept = this.marbles.filter((marble) => !isDue(marble));
    const hasPull = this.marbles.some((marble, i) => {
      const front = kept.indexOf(this.marbles[i - 1]);
      return isDue(marble) && marble.doom?.depth === 0 && isMatch(kept[front], kept[front + 1]);
    });
    if (hasPull) this.tail -= RECOIL_BALLS * SPACING;
    // A pop at the very back leaves no gap, so nothing rolls back to close it.
    const atBack = this.marbles.length - 1 - this.marbles.findLastIndex((marble) => !isDue(marble));
    if (this.coming.length === 0) this.tail += atBack * SPACING;
    this.marbles = kept;
    return due;
  }
}
