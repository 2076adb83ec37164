// Gives a solver a game's field, and reads what it has made of it.

import type { Handle } from "./handle.js";
import { MAX_SOLVE_BALLS } from "./header.js";
import { toStructs } from "./input.js";
import { BYTE, type Item, UINT32 } from "./results.js";
import { FLYING_BALL, SHOOTER, TRACK_BALL } from "./structs.js";
import type { FlyingBall, Shooter, TrackBall, View } from "./types.js";

export function setField(
  handle: Handle,
  shooter: Shooter,
  balls: readonly TrackBall[],
  flying: readonly FlyingBall[],
): void {
  const { c } = handle.library;
  const rolling = toStructs(balls, TRACK_BALL, "the list of balls");
  const shot = toStructs(flying, FLYING_BALL, "the list of flying balls");
  handle.withScratch((scratch) => {
    const at = scratch.put(SHOOTER, shooter, c.zuma_shooter_init);
    handle.call(
      c.zuma_set_field,
      at,
      scratch.copy(rolling.bytes),
      rolling.length,
      scratch.copy(shot.bytes),
      shot.length,
    );
  });
}

export function readView(handle: Handle): View | null {
  const { library } = handle;
  const most = MAX_SOLVE_BALLS + 1;
  return handle.withScratch((scratch) => {
    const output = (item: Item<number>) => {
      const [at, lengthAt] = [scratch.reserve(most * item.size), scratch.reserve(UINT32.size)];
      const read = () => library.readArray(item, at, library.read(UINT32, lengthAt));
      return { places: [at, most, lengthAt] as const, read };
    };
    const [chain, mask, room] = [output(BYTE), output(BYTE), output(UINT32)];
    handle.call(library.c.zuma_get_view, ...chain.places, ...mask.places, ...room.places);
    const reached = mask.read().map(Boolean);
    return reached.length > 0 ? { chain: chain.read(), mask: reached, room: room.read() } : null;
  });
}
