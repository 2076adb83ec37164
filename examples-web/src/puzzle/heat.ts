// How a move's value is shown. It says no more than the solver has proven.

import type { MoveValue } from "zuma-solver";
import type { Answer } from "../solver/messages";

export interface Heat {
  readonly kind: keyof typeof HEAT_PAINTS;
  readonly sign: string;
  readonly meaning: string;
}

export const HEAT_PAINTS = {
  best: { fill: "#6ff5bb", ink: "#04281c" },
  close: { fill: "#f5cf5a", ink: "#2b1900" },
  wins: { fill: "#8a5526", ink: "#ffeeda" },
  loses: { fill: "#33242c", ink: "#c9919b" },
  unknown: { fill: "#22424a", ink: "#b5cfcf" },
};

/** The heat of a color in a slot, if that move may be made. */
export type HeatMap = (color: number, slot: number) => Heat | undefined;

function heatOf({ outcome, shots, lowerBound }: MoveValue, fewest: number): Heat {
  if (outcome === "impossible") return { kind: "loses", sign: "×", meaning: "cannot win" };
  if (shots === null) return { kind: "unknown", sign: "?", meaning: "unknown" };
  if (shots === fewest) return { kind: "best", sign: `${shots}`, meaning: `best, wins in ${shots}` };
  const kind = shots === fewest + 1 ? "close" : "wins";
  if (outcome === "optimal") return { kind, sign: `${shots}`, meaning: `wins in ${shots}` };
  return { kind, sign: `≤${shots}`, meaning: `wins in ${lowerBound} to ${shots}` };
}

export function heatMapOf({ moves, report }: Answer): HeatMap {
  const values = new Map(moves.map((move) => [`${move.shot.color} ${move.shot.slot}`, move]));
  return (color, slot) => {
    const value = values.get(`${color} ${slot}`);
    return value && report && heatOf(value, report.lowerBound);
  };
}
