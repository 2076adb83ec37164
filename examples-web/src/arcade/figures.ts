// All that the page shows of a match outside its canvases, as plain data.

import { DISCARD } from "zuma-solver";
import type { Game } from "./game";
import type { Match } from "./match";
import { feedOf } from "./snapshot";

function scoreOf({ round: { standing, shots, popped, trains } }: Game) {
  return { standing, shots, popped, left: trains.reduce((sum, { left }) => sum + left, 0) };
}

export type Score = ReturnType<typeof scoreOf>;

export function figuresOf({ game, rival, isPaused }: Match) {
  const { round, advice, player } = game;
  const { view, hint, millis } = advice;
  const feed = feedOf(round);
  return {
    ...scoreOf(game),
    rival: rival && scoreOf(rival),
    player,
    isPaused,
    hasBegun: round.time > 0,
    level: round.deal.level,
    balls: round.balls,
    slots: view?.mask.length ?? 0,
    seen: view?.mask.filter(Boolean).length ?? 0,
    room: view?.room ?? [],
    perShot: feed.reduce((sum, { perShot }) => sum + (perShot ?? 0), 0),
    coming: feed.reduce((sum, { coming }) => sum + (coming ?? 0), 0),
    hint: hint && { color: hint.color, isDiscard: hint.aim.slot === DISCARD },
    millis,
  };
}

export type Figures = ReturnType<typeof figuresOf>;
