// Between a hand and a queue. Each has something that the other lacks, which comes back from the
// stock that the level had before: the queue its order and rules, and the hand its unlimited balls.

import { UNLIMITED } from "zuma-solver";
import { zuma } from "../solver/zuma";
import type { Hand, Queue, Stock } from "./level";

/** An unlimited color becomes this many balls of a queue. */
const UNLIMITED_IN_QUEUE = 4;

export function asHand(stock: Stock, former?: Stock): Hand {
  if (stock.kind === "hand") return stock;
  const wasUnlimited = (ball: number) => former?.kind === "hand" && former.counts[ball] === UNLIMITED;
  const counts = zuma
    .parseHand(zuma.formatBalls(stock.balls))
    .map((count, ball) => (count === UNLIMITED_IN_QUEUE && wasUnlimited(ball) ? UNLIMITED : count));
  return { kind: "hand", counts };
}

export function asQueue(stock: Stock, former?: Stock): Queue {
  if (stock.kind === "queue") return stock;
  const queue: Queue = former?.kind === "queue" ? former : { kind: "queue", balls: [], window: 1, discard: false };
  const left = stock.counts.map((count) => (count === UNLIMITED ? UNLIMITED_IN_QUEUE : count));
  const kept: number[] = [];
  for (const ball of queue.balls) {
    if (!left[ball]) continue;
    left[ball]--;
    kept.push(ball);
  }
  return { ...queue, balls: [...kept, ...left.flatMap((count, ball) => new Array<number>(count).fill(ball))] };
}
