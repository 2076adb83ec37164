// The brush: the balls that it can hold, and what it does to a row of them.

import { BLAST, BOMB, BREAK, MAX_COLORS, SWEEP, WILD } from "zuma-solver";
import { colorOf, hasBomb } from "../art/looks";
import { LOOKS } from "../art/palette";
import { zuma } from "../solver/zuma";

export interface Tool {
  readonly ball: number;
  readonly action: "paint" | "insert" | "erase" | "bomb";
}

export const CHAIN_PAINTS = [...LOOKS.keys(), WILD, BREAK];
export const QUEUE_PAINTS = [...LOOKS.keys(), WILD, BLAST, SWEEP];
export const PAINTS = [...QUEUE_PAINTS, BREAK];

export const letterOf = (ball: number) => zuma.formatBalls([ball]);

/** Only a color carries a bomb. */
function bombed(ball: number): number {
  if (hasBomb(ball)) return colorOf(ball);
  return ball < MAX_COLORS ? ball + BOMB : ball;
}

/** The same array if nothing changes. */
export function applied(balls: readonly number[], { ball, action }: Tool, index: number): readonly number[] {
  if (index >= balls.length) return action === "erase" || action === "bomb" ? balls : [...balls, ball];
  if (action === "erase") return balls.toSpliced(index, 1);
  if (action === "insert") return balls.toSpliced(index, 0, ball);
  const painted = action === "bomb" ? bombed(balls[index]) : ball;
  return balls[index] === painted ? balls : balls.with(index, painted);
}
