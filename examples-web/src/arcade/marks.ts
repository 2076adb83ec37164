// Where advice is marked on the field. Every mark lies on the line of fire that the library gave.

import { DISCARD, type ShotAim } from "zuma-solver";
import { ahead, distance, type Point } from "../geometry/point";
import { angleOf } from "./advisor";
import { RADIUS } from "./course";
import type { Game } from "./game";

export const RING_RADIUS = 0.8 * RADIUS;

/** Where the shot lands, or for one that leaves the field, a place on its way. */
export const markOf = (aim: ShotAim): Point =>
  aim.slot === DISCARD ? ahead(aim, angleOf(aim), 7 * RADIUS) : { x: aim.hitX, y: aim.hitY };

/** `slack` is for a finger, which is wider than the ring of a small field. */
export const isOnRing = ({ advice: { hint } }: Game, at: Point, slack: number) =>
  hint !== undefined && distance(at, markOf(hint.aim)) <= Math.max(1.25 * RING_RADIUS, slack);
