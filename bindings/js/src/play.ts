// Changes a chain, or a handle's own position, by the rules in its options.

import type { Handle } from "./handle.js";
import { toCounts } from "./input.js";
import { chainOf, formatBalls } from "./notation.js";
import { BYTE, UINT32 } from "./results.js";
import type { Scratch } from "./scratch.js";
import { SHOT, SHOT_EVENT } from "./structs.js";
import type { Aim, Balls, Played, ShotEvent, Slots } from "./types.js";

/** A chain to change and its events, each as an address, a capacity and the address of a length. */
type Outputs = [number, number, number, number, number, number];

function change<Given extends Balls>(
  handle: Handle,
  chain: Given,
  call: (scratch: Scratch, outputs: Outputs) => void,
): Played<Given> {
  const { library } = handle;
  const before = chainOf(handle, chain);
  const mostEvents = before.length + 1;
  return handle.withScratch((scratch) => {
    const balls = scratch.copy(before, 1);
    const ballCount = scratch.copy(Uint32Array.of(before.length));
    const events = scratch.reserve(mostEvents * SHOT_EVENT.size);
    const eventCount = scratch.reserve(UINT32.size);
    call(scratch, [balls, before.length + 1, ballCount, events, mostEvents, eventCount]);
    const after = library.readArray(BYTE, balls, library.read(UINT32, ballCount));
    return {
      chain: (typeof chain === "string" ? formatBalls(handle, after) : after) as Played<Given>["chain"],
      events: library.readArray(SHOT_EVENT, events, library.read(UINT32, eventCount)),
    };
  });
}

export function playShot(handle: Handle, shot: Aim): ShotEvent[] {
  return handle.withScratch((scratch) =>
    handle.fetch(SHOT_EVENT, handle.library.c.zuma_play_shot, scratch.put(SHOT, shot)),
  );
}

export function applyShot<Given extends Balls>(handle: Handle, chain: Given, shot: Aim): Played<Given> {
  return change(handle, chain, (scratch, outputs) =>
    handle.call(handle.library.c.zuma_apply_shot, scratch.put(SHOT, shot), ...outputs),
  );
}

export function closeGaps<Given extends Balls>(handle: Handle, chain: Given, gaps: Slots): Played<Given> {
  const slots = toCounts(gaps, "the gaps", "badSlot");
  return change(handle, chain, (scratch, outputs) =>
    handle.call(handle.library.c.zuma_close_gaps, scratch.copy(slots), slots.length, ...outputs),
  );
}
