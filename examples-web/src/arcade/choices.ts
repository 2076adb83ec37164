// What the player has chosen about the arcade.

import type { Cascade } from "zuma-solver";
import { preferences } from "../ui/preferences";
import type { Setup } from "./match";

export const CASCADES: readonly (readonly [Cascade, string])[] = [
  ["joined", "Joined"],
  ["off", "Off"],
  ["front", "Front"],
  ["back", "Back"],
  ["either", "Either"],
];

export const SPEEDS = [
  [1, "Calm"],
  [3, "Brisk"],
  [6, "Frantic"],
] as const;

export const setup = preferences<Setup>("zuma-solver.arcade.setup", {
  cascade: CASCADES.map(([cascade]) => cascade),
  speed: SPEEDS.map(([speed]) => speed),
  tracks: [1, 2],
  hasSpecials: [false, true],
  hasRival: [false, true],
});

export const display = preferences("zuma-solver.arcade.display", { showsAdvice: [true, false] });
