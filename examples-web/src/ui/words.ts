// Wording that the views share.

import { BREAK, type Cascade, UNLIMITED } from "zuma-solver";
import { hasBomb, lookOf } from "../art/looks";
import { DEFAULT_CASCADE, DEFAULT_MATCH, DEFAULT_RADIUS, type Position } from "../level/level";

export const causeOf = (error: unknown) => (error instanceof Error ? error.message : `${error}`);

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export function ballName(ball: number): string {
  if (ball === BREAK) return "break";
  return hasBomb(ball) ? `${lookOf(ball).name} bomb` : lookOf(ball).name;
}

/** How many balls of a color a hand has. */
export const countText = (count: number) => (count === UNLIMITED ? "∞" : `${count}`);

export function rulesOf({ stock, match, cascade, radius, mask }: Position): string[] {
  const rules: string[] = [];
  if (stock.kind === "hand") rules.push("Any order");
  else rules.push(stock.window === 1 ? "Fixed order" : `Any of the next ${stock.window}`);
  if (stock.kind === "queue" && stock.discard) rules.push("Discards");
  if (match !== DEFAULT_MATCH) rules.push(`Match ${match}`);
  if (cascade !== DEFAULT_CASCADE) rules.push(cascade === "off" ? "No cascades" : `Cascade ${cascade}`);
  if (radius !== DEFAULT_RADIUS) rules.push(`Radius ${radius}`);
  if (mask.length > 0) rules.push("First shot masked");
  return rules;
}

/** What is unusual about a cascade, on a track whose ends have these names. */
export function cascadeText(cascade: Cascade, front: string, back: string): string {
  const popping = (side: string) => `After a pop, a long run on ${side} pops too, whatever it meets.`;
  return {
    joined: "",
    off: "Balls that meet after a pop do not pop in turn.",
    front: popping(`the gap's side toward ${front}`),
    back: popping(`the gap's side toward ${back}`),
    either: popping("either side of the gap"),
  }[cascade];
}
