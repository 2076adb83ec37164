// Wording that the views share.

import { BREAK, UNLIMITED } from "zuma-solver";
import { hasBomb, lookOf } from "../art/looks";
import { DEFAULT_MATCH, type Position } from "../level/level";

export const causeOf = (error: unknown) => (error instanceof Error ? error.message : `${error}`);

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export function ballName(ball: number): string {
  if (ball === BREAK) return "break";
  return hasBomb(ball) ? `${lookOf(ball).name} bomb` : lookOf(ball).name;
}

/** How many balls of a color a hand has. */
export const countText = (count: number) => (count === UNLIMITED ? "∞" : `${count}`);

export function rulesOf({ stock, match, mask }: Position): string[] {
  const rules: string[] = [];
  if (stock.kind === "hand") rules.push("Any order");
  else rules.push(stock.window === 1 ? "Fixed order" : `Any of the next ${stock.window}`);
  if (stock.kind === "queue" && stock.discard) rules.push("Discards");
  if (match !== DEFAULT_MATCH) rules.push(`Match ${match}`);
  if (mask.length > 0) rules.push("First shot masked");
  return rules;
}
