// "Can I still win?" in words that claim what the report claims, and no more.

import type { Position } from "../level/level";
import type { Answer } from "../solver/messages";
import { isCleared } from "./turn";

export interface Verdict {
  readonly tone: "good" | "bad" | "open";
  readonly text: string;
}

export function verdictOf(position: Position, { report, isFinal, error }: Answer): Verdict {
  if (isCleared(position)) return { tone: "good", text: "Cleared" };
  switch (report?.outcome) {
    case "optimal":
      return { tone: "good", text: `Winnable in ${report.shots}` };
    case "solved":
      return { tone: "good", text: `Winnable in ${report.lowerBound} to ${report.shots}` };
    case "impossible":
      return { tone: "bad", text: position.mask.length > 0 ? "No win from these slots" : "Cannot be won" };
    default:
      if (error) return { tone: "open", text: `The solver failed: ${error}` };
      return { tone: "open", text: isFinal ? "Unknown: the solver reached its limit" : "Thinking…" };
  }
}
