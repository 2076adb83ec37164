// The rules that a level and a campaign both choose from.

/** As in a recipe, a window of 0 stands for a hand. */
export const WINDOWS = [
  [0, "A hand"],
  [1, "A queue"],
  [2, "Next 2 in queue"],
  [3, "Next 3 in queue"],
  [4, "Next 4 in queue"],
] as const;

export const MATCHES = [
  [3, "3 pop"],
  [4, "4 pop"],
  [5, "5 pop"],
] as const;

export const CASCADES = [
  ["joined", "Where colors meet"],
  ["off", "Off"],
  ["front", "Front side"],
  ["back", "Back side"],
  ["either", "Either side"],
] as const;

export const RADII = Array.from({ length: 9 }, (_, radius) => [radius, `${radius}`] as const);
