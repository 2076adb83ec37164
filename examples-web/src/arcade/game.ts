// The arcade game: its rounds, the aim, and who is playing. It knows nothing of the page.

import { DISCARD } from "zuma-solver";
import { clamp, turnBetween } from "../geometry/point";
import { Advisor } from "./advisor";
import { type Course, WIDE } from "./course";
import { Round } from "./round";
import { look, type Sight } from "./sight";

export type Player = "solver" | "person";

/** A slow frame slows the game. Short steps keep a fast ball from passing through the chain. */
const LONGEST_FRAME_SECONDS = 0.1;
const STEP_SECONDS = 1 / 120;
/** In radians a second. */
const TURN_SPEED = 11;
/** The solver plays no faster than the eye can follow. */
const OPENING_SECONDS = 2.2;
const PONDER_SECONDS = 0.5;
const INTERVAL_SECONDS = 2.5;

export class Game {
  course: Course = WIDE;
  player: Player = "solver";
  round!: Round;
  advisor!: Advisor;
  sight!: Sight;
  angle = -Math.PI / 2;
  /** The slot that the aim follows as the chain rolls, if it follows one. */
  private slot: number | undefined;
  /** How long the solver has had nothing to wait for. */
  private idle = 0;

  constructor(private readonly random: () => number) {
    this.begin(1);
  }

  begin(level: number) {
    this.round = new Round(level, this.random);
    this.advisor = new Advisor();
    this.sight = look(this.course, this.round.train, 0);
    this.slot = undefined;
    this.idle = 0;
  }

  /** Goes on to the next level, or after a loss back to the first. */
  goOn() {
    this.begin(this.round.standing === "cleared" ? this.round.level + 1 : 1);
  }

  aimAt(angle: number) {
    this.angle = angle;
    this.slot = undefined;
  }

  /** Aims at the nearest slot in sight: clockwise if `way` is 1, and the other way if it is -1. */
  aimAtNext(way: number) {
    const from = this.aimedAngle;
    const turnTo = (angle: number) => (way * turnBetween(from, angle) + 2 * Math.PI) % (2 * Math.PI);
    const others = [...this.sight.openings].filter(([slot]) => slot !== this.slot && slot !== DISCARD);
    this.slot = others.sort(([, a], [, b]) => turnTo(a) - turnTo(b))[0]?.[0] ?? this.slot;
  }

  aimAtHint() {
    const hint = this.advisor.advice?.hint;
    if (!hint) return;
    if (hint.color !== this.round.balls[0]) this.round.swap();
    this.slot = hint.slot;
  }

  shoot() {
    this.aimAt(this.aimedAngle);
    this.round.shoot(this.angle);
  }

  advance(frameSeconds: number) {
    const seconds = Math.min(frameSeconds, LONGEST_FRAME_SECONDS);
    const steps = Math.ceil(seconds / STEP_SECONDS);
    for (let step = 0; step < steps; step++) this.round.advance(this.course, seconds / steps);
    this.sight = look(this.course, this.round.train, this.round.speed);
    this.advisor.think(this.round, this.sight);
    const most = TURN_SPEED * seconds;
    this.angle += clamp(turnBetween(this.angle, this.aimedAngle), -most, most);
    if (this.player === "solver") this.playBySolver(seconds);
  }

  private get aimedAngle(): number {
    return (this.slot === undefined ? undefined : this.sight.openings.get(this.slot)) ?? this.angle;
  }

  private playBySolver(seconds: number) {
    const { standing, train, time } = this.round;
    const hint = this.advisor.advice?.hint;
    if (standing !== "playing") {
      this.idle += seconds;
      if (this.idle > INTERVAL_SECONDS) this.goOn();
    } else if (hint && this.sight.openings.has(hint.slot) && time > OPENING_SECONDS) {
      this.aimAtHint();
      this.idle += seconds;
      const isSure = this.idle > PONDER_SECONDS && !this.advisor.isThinking;
      const isAimed = Math.abs(turnBetween(this.angle, this.aimedAngle)) < 0.01;
      if (isAimed && isSure && train.isSettled) this.shoot();
    } else this.idle = 0;
  }
}
