// Par, solutions and difficulty: kept for each position, and put in words that claim no more than
// the report does.

import { useEffect, useState } from "preact/hooks";
import { MAX_SOLUTIONS } from "zuma-solver";
import { keyOf, type Position } from "../level/level";
import { ask } from "../solver/ask";
import { type Answer, NO_ANSWER } from "../solver/messages";

const REDRAW_MILLIS = 100;

const known = new Map<string, Answer>();

export const measured = (position: Position): Answer => known.get(keyOf(position)) ?? NO_ANSWER;

/** Measures the positions in turn, and skips those that are done. Returns the way to stop. */
function measureAll(positions: readonly Position[], onNews: () => void): () => void {
  let withdraw = () => {};
  let next = 0;
  function goOn() {
    while (next < positions.length && measured(positions[next]).isFinal) next++;
    const position = positions[next];
    if (!position) return;
    withdraw = ask({ task: "measure", position }, (answer) => {
      if (!measured(position).isFinal) known.set(keyOf(position), answer);
      onNews();
      if (answer.isFinal) goOn();
    });
  }
  goOn();
  return () => withdraw();
}

/** Redraws as answers come. The open level is measured beside the others, so an edit never waits for the pack. */
export function useMeasures(levels: readonly Position[], open: Position) {
  const [, setDrawings] = useState(0);
  const redraw = () => setDrawings((count) => count + 1);
  useEffect(() => measureAll([open], redraw), [keyOf(open)]);
  useEffect(() => {
    // A large pack brings hundreds of answers a second.
    let isDue = false;
    const redrawSoon = () => {
      if (isDue) return;
      isDue = true;
      setTimeout(() => {
        isDue = false;
        redraw();
      }, REDRAW_MILLIS);
    };
    return measureAll(
      levels.filter((level) => level !== open),
      redrawSoon,
    );
  }, [levels, open]);
}

const pending = ({ isFinal }: Answer) => (isFinal ? "unknown" : "…");

export function parText(answer: Answer): string {
  const { report } = answer;
  if (report?.outcome === "impossible") return "none";
  if (report?.outcome === "optimal") return `${report.shots}`;
  return report?.outcome === "solved" ? `${report.lowerBound} to ${report.shots}` : pending(answer);
}

export function solutionsText(answer: Answer): string {
  const solutions = answer.report?.outcome === "impossible" ? 0 : (answer.report?.solutions ?? null);
  if (solutions === null) return pending(answer);
  return `${solutions.toLocaleString("en")}${solutions >= MAX_SOLUTIONS ? "+" : ""}`;
}

export function difficultyText(answer: Answer): string {
  if (answer.report?.outcome === "impossible") return "none";
  return answer.report?.difficulty?.toFixed(1) ?? pending(answer);
}
