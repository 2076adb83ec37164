// A puzzle's shots and rules in words.

import { BLAST, DISCARD, SWEEP, WILD } from "zuma-solver";
import { hasBomb, isAimedAtBall } from "../art/looks";
import type { Position } from "../level/level";
import { ballName, cascadeText, counted } from "../ui/words";

/** Where a ball of this color goes, by the balls that the player sees there. */
export function placeText({ chain }: Position, color: number | undefined, slot: number): string {
  if (isAimedAtBall(color)) return `at ${ballName(chain[slot])}`;
  const side = (index: number, edge: string) => (index in chain ? ballName(chain[index]) : edge);
  return `between ${side(slot - 1, "the start")} and ${side(slot, "the end")}`;
}

/** By the numbers over the heat map's table. */
export function moveText(color: number, slot: number): string {
  if (slot === DISCARD) return `${ballName(color)} thrown away`;
  return `${ballName(color)} ${isAimedAtBall(color) ? "at ball" : "into slot"} ${slot}`;
}

/** A sentence for each rule of the level that a newcomer would not expect. */
export function ruleTexts({ chain, stock, mask, cascade, radius }: Position): string[] {
  const has = (ball: number) => (stock.kind === "hand" ? stock.counts[ball] > 0 : stock.balls.includes(ball));
  const reach = `${counted(radius, "ball")} on each side`;
  return [
    cascadeText(cascade, "the start", "the end"),
    (has(WILD) || chain.includes(WILD)) && "A wild matches every color.",
    has(BLAST) && `A blast takes the ball that it hits, and ${reach}.`,
    has(SWEEP) && "A sweep takes every ball of the color that it hits.",
    chain.some(hasBomb) && `A ball in an iron band is a bomb: when it goes, it takes ${reach}.`,
    mask.length > 0 && "The first shot cannot pass a fence.",
  ].flatMap((text) => text || []);
}
