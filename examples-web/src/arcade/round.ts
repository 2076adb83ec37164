// One level of the arcade as time passes: the trains, the shooter's two balls and the shots in the
// air. It moves in equal ticks, so a copy of it foresees just what will happen.

import { MAX_COLORS } from "zuma-solver";
import { colorOf } from "../art/looks";
import { ahead } from "../geometry/point";
import { type Course, courseOf, isOnField } from "./course";
import { type Deal, dealBall, dealTracks } from "./deal";
import { chainOf, contactAt, land } from "./landing";
import { rollingSpeed } from "./rules";
import { HURRY_SPEED, type Marble, Train } from "./train";

export interface Flight {
  readonly color: number;
  readonly angle: number;
  /** How far it has come from the shooter. */
  readonly range: number;
}

export interface Pop {
  readonly track: number;
  readonly marbles: readonly Marble[];
  readonly depth: number;
  readonly time: number;
}

export type Standing = "playing" | "cleared" | "lost";

export const SHOT_SPEED = 1500;
/** Short enough that a shot cannot pass through a ball. */
export const TICK_SECONDS = 1 / 180;
export const BURST_SECONDS = 0.75;
export const RELOAD_SECONDS = 0.2;

export class Round {
  /** It may be changed for the same course in another position. */
  course: Course;
  trains: readonly Train[];
  standing: Standing = "playing";
  /** The ball to shoot, and the next. */
  balls: readonly number[];
  flights: readonly Flight[] = [];
  pops: readonly Pop[] = [];
  time = 0;
  shotAt = Number.NEGATIVE_INFINITY;
  shots = 0;
  popped = 0;
  /** A ball whose color has left is drawn again with a number below 0, which shifts no later draw. */
  private redraws = 0;

  constructor(readonly deal: Deal) {
    this.course = courseOf(deal.rules.tracks);
    this.trains = dealTracks(deal).map((balls, track) => new Train(balls, this.course.paths[track].length));
    this.balls = [0, 1].map((index) => dealBall(deal, index, this.colors));
  }

  copy(): Round {
    return Object.assign(Object.create(Round.prototype), this, { trains: this.trains.map((train) => train.copy()) });
  }

  get isLoaded(): boolean {
    return this.standing === "playing" && this.time - this.shotAt >= RELOAD_SECONDS;
  }

  swap() {
    this.balls = this.balls.toReversed();
  }

  shoot(angle: number) {
    if (!this.isLoaded) return;
    this.flights = [...this.flights, { color: this.balls[0], angle, range: 0 }];
    this.shotAt = this.time;
    this.shots++;
    this.balls = [this.balls[1], dealBall(this.deal, this.shots + 1, this.colors)];
  }

  tick() {
    this.time += TICK_SECONDS;
    this.pops = this.pops.filter((pop) => this.time - pop.time < BURST_SECONDS);
    const speed = this.standing === "lost" ? HURRY_SPEED : rollingSpeed(this.deal.rules, this.deal.level);
    for (const train of this.trains) train.roll((speed + train.hurry) * TICK_SECONDS, TICK_SECONDS);
    this.flights = this.standing === "playing" ? this.flights.flatMap((flight) => this.fly(flight)) : [];
    for (const [track, train] of this.trains.entries()) {
      const marbles = train.pop(this.time);
      if (marbles.length === 0) continue;
      this.pops = [...this.pops, { track, marbles, depth: marbles[0].doom?.depth ?? 0, time: this.time }];
      this.popped += marbles.length;
    }
    if (this.standing !== "playing") return;
    if (this.trains.some((train) => train.overflows)) this.standing = "lost";
    if (this.trains.every((train) => train.left === 0)) this.standing = "cleared";
  }

  /** Returns the flight a tick later, unless it has ended. */
  private fly(flight: Flight): Flight[] {
    const range = flight.range + SHOT_SPEED * TICK_SECONDS;
    const at = ahead(this.course.shooter, flight.angle, range);
    const contact = contactAt(this.course, this.trains, at);
    if (!contact) return isOnField(this.course, at) ? [{ ...flight, range }] : [];
    land(this.trains, flight.color, contact, this.deal.rules, this.time);
    const { colors } = this;
    const hasLeft = (ball: number) => ball < MAX_COLORS && colors.length > 0 && !colors.includes(ball);
    this.balls = this.balls.map((ball) => (hasLeft(ball) ? dealBall(this.deal, -++this.redraws, colors) : ball));
    return [];
  }

  /** The colors to draw from, as advice assumes by default: those on the chain. */
  private get colors(): number[] {
    const among = (balls: number[]) => [...new Set(balls.map(colorOf))].filter((ball) => ball < MAX_COLORS).sort();
    const rolling = among(chainOf(this.trains));
    return rolling.length > 0 ? rolling : among(this.trains.flatMap((train) => train.coming));
  }
}
