// The text notation, as the library reads and writes it. The handle only holds the message of a failure.

import type { Handle } from "./handle.js";
import { MAX_COLORS, MAX_KINDS } from "./header.js";
import { isList, toColors, toCounts, toText, wrongType } from "./input.js";
import { BYTE, UINT32 } from "./results.js";
import type { Balls, Counts, Hand } from "./types.js";
import { decodeUtf8 } from "./utf8.js";

function parse(handle: Handle, call: (...values: number[]) => number, text: string): number[] {
  return handle.withScratch((scratch) => handle.fetch(BYTE, call, scratch.copy(toText(text))));
}

export function parseBalls(handle: Handle, text: string): number[] {
  return parse(handle, handle.library.c.zuma_parse_balls, text);
}

export function parseQueue(handle: Handle, text: string): number[] {
  return parse(handle, handle.library.c.zuma_parse_queue, text);
}

export function parseHand(handle: Handle, text: string): number[] {
  const { c } = handle.library;
  const counts = handle.withScratch((scratch) => handle.fetch(UINT32, c.zuma_parse_hand, scratch.copy(toText(text))));
  const length = counts.length > MAX_COLORS ? MAX_KINDS : MAX_COLORS;
  return counts.concat(new Array(length - counts.length).fill(0));
}

export function formatBalls(handle: Handle, balls: Exclude<Balls, string>): string {
  return format(handle, handle.library.c.zuma_format_balls, toColors(balls));
}

export function formatHand(handle: Handle, counts: Counts): string {
  return format(handle, handle.library.c.zuma_format_hand, toCounts(counts, "the hand"));
}

function format(handle: Handle, call: (...values: number[]) => number, items: Uint8Array | Uint32Array): string {
  const letters = handle.withScratch((scratch) => handle.fetch(BYTE, call, scratch.copy(items), items.length));
  return decodeUtf8(letters);
}

export function chainOf(handle: Handle, chain: Balls): Uint8Array {
  return colorsOf(typeof chain === "string" ? parseBalls(handle, chain) : chain, "the chain");
}

export function queueOf(handle: Handle, queue: Balls): Uint8Array {
  return colorsOf(typeof queue === "string" ? parseQueue(handle, queue) : queue, "the queue");
}

function colorsOf(balls: unknown, name: string): Uint8Array {
  if (isList(balls)) return toColors(balls);
  throw wrongType(name, balls, "text or an array of colors");
}

export function countsOf(handle: Handle, hand: Hand): Uint32Array {
  if (typeof hand === "string") return new Uint32Array(parseHand(handle, hand));
  if (isList(hand)) return toCounts(hand, "the hand");
  throw wrongType("the hand", hand, "text or an array of counts");
}
