// Applies a shot to a chain, by the library's rules and the match length of a handle.

import type { Handle } from "./handle.js";
import { colorsOf, formatBalls } from "./notation.js";
import { BYTE, UINT32 } from "./results.js";
import { SHOT, SHOT_EVENT } from "./structs.js";
import type { Aim, Balls, Played } from "./types.js";

export function applyShot<Given extends Balls>(handle: Handle, chain: Given, shot: Aim): Played<Given> {
  const { library } = handle;
  const before = colorsOf(handle, chain, "the chain");
  const mostEvents = Math.floor(before.length / 3) + 2;
  return handle.withScratch((scratch) => {
    const balls = scratch.copy(before, 1);
    const ballCount = scratch.copy(Uint32Array.of(before.length));
    const events = scratch.reserve(mostEvents * SHOT_EVENT.size);
    const eventCount = scratch.reserve(UINT32.size);
    const aim = scratch.put(SHOT, shot);
    handle.call(library.c.zuma_apply_shot, aim, balls, before.length + 1, ballCount, events, mostEvents, eventCount);
    const after = library.readArray(BYTE, balls, library.read(UINT32, ballCount));
    return {
      chain: (typeof chain === "string" ? formatBalls(handle, after) : after) as Played<Given>["chain"],
      events: library.readArray(SHOT_EVENT, events, library.read(UINT32, eventCount)),
    };
  });
}
