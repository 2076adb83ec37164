// The state of one puzzle being played, and all that the player can do to it.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { DISCARD } from "zuma-solver";
import { clamp } from "../geometry/point";
import type { Level } from "../level/level";
import { useAnswer } from "../solver/ask";
import { prefersStillness } from "../ui/canvas";
import { ignoreSecondPress } from "../ui/presses";
import type { Motion } from "./Board";
import { colorsOf, isCleared, play, slotsOf, type Turn } from "./turn";
import { verdictOf } from "./verdict";

interface Aim {
  readonly color: number | undefined;
  readonly slot: number;
}

/**
 * A hint that is followed holds the aim, even if it was asked for before it was known. One that is
 * fired is shot as soon as it is known. One that is only shown has lost the aim to the player.
 */
type Hinting = "off" | "followed" | "fired" | "shown";

export type Game = ReturnType<typeof useGame>;

export function useGame(level: Level) {
  const [turns, setTurns] = useState<readonly Turn[]>([]);
  const [motion, setMotion] = useState<Motion>();
  const [ownAim, setOwnAim] = useState<Aim>({ color: undefined, slot: level.chain.length >> 2 });
  const [hinting, setHinting] = useState<Hinting>("off");

  const lastTurn = turns.at(-1);
  const position = lastTurn?.after ?? level;
  const answer = useAnswer("moves", position, lastTurn && { before: lastTurn.before, shot: lastTurn.shot });
  const opening = useAnswer("solve", level).report;
  const best = answer.report?.hint ?? undefined;
  const isFollowing = hinting === "followed" || hinting === "fired";

  const wanted = (isFollowing && best) || ownAim;
  const colors = colorsOf(position.stock);
  const color: number | undefined = colors.find((each) => each === wanted.color) ?? colors[0];
  const slots = useMemo(() => slotsOf(position, color), [position, color]);
  const nearest = (near: number): number | undefined => slots.find((each) => each >= near) ?? slots.at(-1);
  const slot = wanted.slot === DISCARD ? DISCARD : nearest(wanted.slot);
  /** The aim on the chain, which a hint to discard leaves as it was. */
  const place = slot === undefined || slot === DISCARD ? ownAim.slot : slot;
  const wantsHint = hinting !== "off" && (!best || best.color === color);

  function aim(newColor: number | undefined, newSlot: number) {
    setOwnAim((old) => (old.color === newColor && old.slot === newSlot ? old : { color: newColor, slot: newSlot }));
    setHinting((old) => (old === "off" ? old : "shown"));
  }

  function goTo(newTurns: readonly Turn[], newMotion?: Motion) {
    setTurns(newTurns);
    setMotion(newMotion);
    setHinting("off");
  }

  function shoot(shotColor: number | undefined, shotSlot: number | undefined) {
    if (shotColor === undefined || shotSlot === undefined || isCleared(position)) return;
    ignoreSecondPress();
    const turn = play(position, shotColor, shotSlot);
    const began = performance.now() / 1000;
    goTo([...turns, turn], prefersStillness() ? undefined : { turn, began });
    // A queue goes back to its first ball, and a hand keeps the color.
    const nextColor = position.stock.kind === "hand" ? shotColor : undefined;
    setOwnAim((old) => ({ color: nextColor, slot: shotSlot === DISCARD ? old.slot : shotSlot }));
  }

  useLayoutEffect(() => {
    if (hinting !== "fired") return;
    if (best) shoot(best.color, best.slot);
    else if (answer.isFinal) setHinting("shown");
  });

  return {
    position,
    turns,
    motion,
    answer,
    par: opening?.outcome === "optimal" ? opening.shots : null,
    isHopeless: opening?.outcome === "impossible",
    verdict: verdictOf(position, answer),
    isWon: isCleared(position),
    color,
    slot,
    hint: wantsHint ? best : undefined,
    wantsHint,
    aim,
    shoot,
    fire: () => (isFollowing && !best && !answer.isFinal ? setHinting("fired") : shoot(color, slot)),
    pick: (picked: number) => picked === color || aim(picked, place),
    step: (by: number) => aim(color, slots[clamp(slots.indexOf(nearest(place) ?? 0) + by, 0, slots.length - 1)] ?? 0),
    swap: () => colors.length > 1 && aim(colors[(colors.indexOf(color) + 1) % colors.length], place),
    undo: () => goTo(turns.slice(0, -1)),
    restart: () => goTo([]),
    askForHint: () => isCleared(position) || setHinting("followed"),
    rest: () => setMotion(undefined),
  };
}
