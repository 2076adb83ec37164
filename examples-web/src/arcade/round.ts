// One level of the arcade as time passes: the train, the shooter's two balls and the shots in the
// air. Each level is longer and faster than the one before.

import { ahead, type Point } from "../geometry/point";
import { type Course, isOnField, TRACK_LENGTH } from "./course";
import { firstHit, SHOT_SPEED, targetsOf } from "./sight";
import { type Marble, Train } from "./train";

export interface Flight {
  readonly color: number;
  readonly angle: number;
  /** How far it has come from the shooter. */
  range: number;
}

export interface Pop {
  readonly marbles: readonly Marble[];
  readonly depth: number;
  readonly time: number;
}

export type Standing = "playing" | "cleared" | "lost";

export const BURST_SECONDS = 0.75;
export const RELOAD_SECONDS = 0.2;

/** A train that is short of this much track hurries, so that there is always plenty to shoot at. */
const HURRY_LENGTH = 0.74 * TRACK_LENGTH;
const HURRY_SPEED = 1300;
/** The chance that a new ball has the color of the one before. */
const REPEAT_CHANCE = 0.3;

function deal(level: number, random: () => number): number[] {
  const colors = Math.min(6, 4 + Math.floor(level / 2));
  const balls: number[] = [];
  while (balls.length < 100 + 20 * level) {
    const repeats = balls.length > 0 && random() < REPEAT_CHANCE;
    balls.push(repeats ? balls[balls.length - 1] : Math.floor(random() * colors));
  }
  return balls;
}

export class Round {
  readonly train: Train;
  /** The ball to shoot, and the next. */
  balls: number[] = [];
  flights: Flight[] = [];
  pops: Pop[] = [];
  time = 0;
  shotAt = Number.NEGATIVE_INFINITY;
  shots = 0;
  popped = 0;
  /** Grows whenever advice about the earlier position would be wrong. */
  revision = 0;

  constructor(
    readonly level: number,
    private readonly random: () => number,
  ) {
    this.train = new Train(deal(level, random));
    this.reload();
  }

  get standing(): Standing {
    const { marbles, coming, room } = this.train;
    if (marbles.length === 0 && coming.length === 0) return "cleared";
    return room < 0 && this.train.live.length > 0 ? "lost" : "playing";
  }

  get speed(): number {
    const lack = Math.max(0, 1 - this.train.head / HURRY_LENGTH);
    const hurry = this.train.coming.length > 0 ? HURRY_SPEED * lack ** 2 : 0;
    return 18 + 5 * this.level + hurry;
  }

  swap() {
    this.balls.reverse();
  }

  shoot(angle: number) {
    if (this.standing !== "playing" || this.time - this.shotAt < RELOAD_SECONDS) return;
    this.flights.push({ color: this.balls[0], angle, range: 0 });
    this.balls.shift();
    this.shotAt = this.time;
    this.shots++;
    this.reload();
  }

  advance(course: Course, seconds: number) {
    this.time += seconds;
    this.pops = this.pops.filter((pop) => this.time - pop.time < BURST_SECONDS);
    const isLost = this.standing === "lost";
    this.train.roll((isLost ? HURRY_SPEED : this.speed) * seconds, seconds);
    this.flights = isLost ? [] : this.flights.filter((flight) => this.fly(course, flight, seconds));
    const marbles = this.train.pop(seconds);
    if (marbles.length === 0) return;
    this.pops.push({ marbles, depth: marbles[0].doom?.depth ?? 0, time: this.time });
    this.popped += marbles.length;
  }

  /** Returns whether the ball is still in the air. */
  private fly(course: Course, flight: Flight, seconds: number): boolean {
    const from = ahead(course.shooter, flight.angle, flight.range);
    const hit = firstHit(from, flight.angle, targetsOf(course, this.train, 0));
    flight.range += SHOT_SPEED * seconds;
    if (!hit || hit.range > SHOT_SPEED * seconds) return isOnField(course, from);
    this.land(course, flight.color, hit.index, ahead(from, flight.angle, hit.range));
    return false;
  }

  private land(course: Course, color: number, index: number, at: Point) {
    const { marbles } = this.train;
    const { along } = marbles[index - 1] ?? marbles[0];
    const home = course.path.at(along);
    this.train.land(index, { color, along, drift: { x: at.x - home.x, y: at.y - home.y } });
    this.reload();
  }

  /** Draws as advice assumes by default: evenly from the chain, and again if a color leaves it. */
  private reload() {
    const { colors, coming } = this.train;
    const choice = [...new Set(colors.length > 0 ? colors : coming)];
    const draw = () => choice[Math.floor(this.random() * choice.length)] ?? 0;
    this.balls = [0, 1].map((i) => (choice.includes(this.balls[i]) ? this.balls[i] : draw()));
    this.revision++;
  }
}
