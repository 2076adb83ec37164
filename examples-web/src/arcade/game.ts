// One field of the arcade: its round, the aim, and who is playing. It knows nothing of the page.

import { DISCARD } from "zuma-solver";
import { clamp, TURN, turnBetween } from "../geometry/point";
import { type Advice, Advisor, angleOf, type Move, NO_ADVICE } from "./advisor";
import type { Course } from "./course";
import type { Deal } from "./deal";
import { greedyMove } from "./greedy";
import { Round, TICK_SECONDS } from "./round";
import { SHOT_SECONDS } from "./rules";

export type Player = "solver" | "greedy" | "person";

/** In radians a second. */
const TURN_SPEED = 14;
/** The computer lets the chain roll in first, and turns to its next shot this long before it is due. */
const OPENING_SECONDS = 2.2;
const TURNING_SECONDS = 0.3;

export class Game {
  round: Round;
  /** For the round as it stands. The greedy player has none. */
  advice: Advice = NO_ADVICE;
  /** The way that the turtle faces, which follows the aim. */
  facing = -TURN / 4;
  /** The aim follows the hint or a slot as the chain rolls, and stays where it was once that is gone. */
  private target: "hint" | number | undefined;
  private angle = this.facing;
  private hasTurned = false;
  /** Time that has passed, and is less than a tick. */
  private owed = 0;
  private readonly advisor = new Advisor();

  constructor(
    deal: Deal,
    public player: Player,
  ) {
    this.round = new Round(deal);
  }

  begin(deal: Deal) {
    this.round = new Round(deal);
    this.advice = NO_ADVICE;
    this.target = undefined;
    this.owed = 0;
  }

  /** Takes the same course in another position. */
  layOn(course: Course) {
    if (course === this.round.course) return;
    const mirrored = (angle: number) => TURN / 4 - angle;
    this.round.course = course;
    this.round.flights = this.round.flights.map((flight) => ({ ...flight, angle: mirrored(flight.angle) }));
    this.angle = mirrored(this.angle);
    this.facing = mirrored(this.facing);
    this.think();
  }

  aimAt(angle: number) {
    this.target = undefined;
    this.angle = angle;
    this.facing = angle;
  }

  /** Aims at the nearest slot in sight: clockwise if `way` is 1, and the other way if it is -1. */
  aimAtNext(way: number) {
    const turnTo = (angle: number) => (way * turnBetween(this.angle, angle) + TURN) % TURN;
    const others = this.advice.aims.filter(({ slot }) => slot !== this.target && slot !== DISCARD);
    const [next] = others.sort((a, b) => turnTo(angleOf(a)) - turnTo(angleOf(b)));
    this.target = next?.slot;
    this.follow();
  }

  /** From now until the shot, the turtle holds the hint's ball and has its aim. */
  aimAtHint() {
    this.target = "hint";
    this.follow();
  }

  swap() {
    if (this.target === "hint") this.target = undefined;
    this.round.swap();
  }

  shoot() {
    if (!this.round.isLoaded || (this.target === "hint" && !this.advice.hint)) return;
    this.aimAt(this.angle);
    this.round.shoot(this.angle);
    this.hasTurned = false;
    this.think();
  }

  /** With no time, the turtle turns at once. */
  advance(seconds: number) {
    this.owed += seconds;
    const before = this.round.time;
    for (; this.owed >= TICK_SECONDS; this.owed -= TICK_SECONDS) this.round.tick();
    if (this.round.time > before) {
      this.think();
      if (this.player !== "person" && this.round.standing === "playing") this.playByComputer();
    }
    const most = seconds > 0 ? TURN_SPEED * seconds : TURN;
    this.facing += clamp(turnBetween(this.facing, this.angle), -most, most);
  }

  private think() {
    const isWanted = this.player !== "greedy" && this.round.standing === "playing";
    this.advice = isWanted ? this.advisor.advise(this.round) : NO_ADVICE;
    this.follow();
  }

  private follow() {
    const { hint, aims } = this.advice;
    if (this.target === "hint") return this.take(hint);
    const aim = aims.find(({ slot }) => slot === this.target);
    if (aim) this.angle = angleOf(aim);
  }

  private take(move: Move | undefined) {
    if (!move) return;
    if (move.color !== this.round.balls[0]) this.round.swap();
    this.angle = angleOf(move.aim);
  }

  private playByComputer() {
    const { time, shotAt } = this.round;
    const wait = Math.max(OPENING_SECONDS, shotAt + SHOT_SECONDS) - time;
    if (wait > TURNING_SECONDS || (wait > 0 && this.hasTurned)) return;
    this.hasTurned = true;
    if (this.player === "solver") this.aimAtHint();
    const move = this.player === "solver" ? this.advice.hint : greedyMove(this.round, this.advisor.look(this.round));
    this.take(move);
    if (move && wait <= 0) this.shoot();
  }
}
