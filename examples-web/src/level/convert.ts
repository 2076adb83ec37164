// Between the page's levels, whose balls are arrays, and the library's, whose balls are text.

import { BREAK, type Level as LibraryLevel, UNLIMITED, type WrittenLevel } from "zuma-solver";
import { zuma } from "../solver/zuma";
import { type Level, pose, type Stock } from "./level";
import { formatMask } from "./mask";

const checker = zuma.createSolver();

/** Throws the cause if the library refuses the level. */
export function checked(level: Level): Level {
  pose(checker, level);
  return level;
}

export function fromLibrary(level: LibraryLevel): Level {
  const { name, chain, hand, window, discard, matchLength, cascade, radius, mask, others, room, feed } = level;
  const stock: Stock =
    window === 0
      ? { kind: "hand", counts: zuma.parseHand(hand) }
      : { kind: "queue", balls: zuma.parseQueue(hand), window, discard };
  return checked({
    name,
    chain: zuma.parseBalls(chain),
    stock,
    match: matchLength,
    cascade,
    radius,
    mask,
    maskText: formatMask(mask),
    extras: { others, room: [...room], feed },
  });
}

export function supplyOf(stock: Stock): Pick<LibraryLevel, "hand" | "queue" | "window" | "discard"> {
  if (stock.kind === "hand") return { hand: zuma.formatHand(stock.counts), queue: null, window: 0, discard: false };
  const queue = zuma.formatBalls(stock.balls);
  return { hand: queue, queue, window: stock.window, discard: stock.discard };
}

/** The chain may have gained or lost tracks since the list was read. */
function perTrack<T>(list: readonly T[], chain: readonly number[], blank: T): T[] {
  const tracks = chain.filter((ball) => ball === BREAK).length + 1;
  return list.length === 0 ? [] : Array.from({ length: tracks }, (_, track) => list[track] ?? blank);
}

export function toLibrary({ name, chain, stock, match, cascade, radius, mask, extras }: Level): WrittenLevel {
  return {
    name,
    chain: zuma.formatBalls(chain),
    ...supplyOf(stock),
    matchLength: match,
    cascade,
    radius,
    mask,
    others: extras.others,
    room: perTrack(extras.room, chain, UNLIMITED),
    feed: perTrack(extras.feed, chain, {}),
  };
}
