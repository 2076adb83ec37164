// Reads the puzzles of the project's tests/cases.

import { readFileSync } from "node:fs";

/** Each case has the arguments of a one-call task, and its par, which is null if it is impossible. */
export function readCases(name) {
  const file = new URL(`../../../tests/cases/${name}.tsv`, import.meta.url);
  const rows = readFileSync(file, "utf8").trimEnd().split("\n").slice(1);
  return rows.map((row) => {
    const [, chain, balls, match, window, discard, shots] = row.split("\t");
    return {
      chain,
      supply: window === "0" ? balls : { queue: balls, window: Number(window), discard: discard === "1" },
      options: { matchLength: Number(match) },
      par: shots === "-1" ? null : Number(shots),
    };
  });
}
