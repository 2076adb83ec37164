// The state of one puzzle being played, and all that the player can do to it.

import { useMemo, useState } from "preact/hooks";
import { DISCARD } from "zuma-solver";
import { clamp } from "../geometry/point";
import type { Level } from "../level/level";
import { useAnswer } from "../solver/ask";
import { prefersStillness } from "../ui/canvas";
import type { Motion } from "./Board";
import { colorsOf, isCleared, play, slotsOf, type Turn } from "./turn";
import { verdictOf } from "./verdict";

interface Aim {
  readonly color: number | undefined;
  readonly slot: number;
}

export type Game = ReturnType<typeof useGame>;

export function useGame(level: Level) {
  const [turns, setTurns] = useState<readonly Turn[]>([]);
  const [motion, setMotion] = useState<Motion>();
  const [ownAim, setOwnAim] = useState<Aim>({ color: undefined, slot: level.chain.length >> 2 });
  const [followsHint, setFollowsHint] = useState(false);
  const [wantsHint, setWantsHint] = useState(false);

  const position = turns.at(-1)?.after ?? level;
  const answer = useAnswer("moves", position);
  const opening = useAnswer("solve", level).report;
  const colors = colorsOf(position.stock);
  const slots = useMemo(() => slotsOf(position), [position]);
  const hint = (wantsHint && answer.report?.hint) || undefined;

  // A hint holds the aim until the player moves it, even if it was asked for before it was known.
  const wanted = (followsHint && hint) || ownAim;
  const near = wanted.slot === DISCARD ? ownAim.slot : wanted.slot;
  const color: number | undefined = colors.find((each) => each === wanted.color) ?? colors[0];
  const slot = slots.find((each) => each >= near) ?? slots[slots.length - 1];

  function aim(newColor: number | undefined, newSlot: number) {
    setOwnAim((old) => (old.color === newColor && old.slot === newSlot ? old : { color: newColor, slot: newSlot }));
    setFollowsHint(false);
  }

  function askForHint() {
    setWantsHint(true);
    setFollowsHint(true);
  }

  function goTo(newTurns: readonly Turn[], newMotion?: Motion) {
    setTurns(newTurns);
    setMotion(newMotion);
    setWantsHint(false);
  }

  function shoot(shotColor: number | undefined, shotSlot: number) {
    if (shotColor === undefined || isCleared(position)) return;
    const turn = play(position, shotColor, shotSlot);
    const began = performance.now() / 1000;
    goTo([...turns, turn], prefersStillness() ? undefined : { turn, began });
    // A queue goes back to its first ball, and a hand keeps the color.
    const nextColor = position.stock.kind === "hand" ? shotColor : undefined;
    setOwnAim((old) => ({ color: nextColor, slot: shotSlot === DISCARD ? old.slot : shotSlot }));
  }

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
    hint,
    wantsHint,
    aim,
    shoot,
    step: (by: number) => aim(color, slots[clamp(slots.indexOf(slot) + by, 0, slots.length - 1)]),
    swap: () => aim(colors[(colors.indexOf(color) + 1) % colors.length], slot),
    undo: () => goTo(turns.slice(0, -1)),
    restart: () => goTo([]),
    askForHint,
    rest: () => setMotion(undefined),
  };
}
