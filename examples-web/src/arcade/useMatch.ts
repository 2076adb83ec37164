// Runs the arcade's clock while its view is shown, and has all that the player can do.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { prefersStillness } from "../ui/canvas";
import { ignoreSecondPress } from "../ui/presses";
import { setup } from "./choices";
import { figuresOf } from "./figures";
import { Match } from "./match";

/** It outlasts the view, so that a look at another one ends neither a game nor a pause. */
const match = new Match(setup.value, () => Math.floor(Math.random() * 2 ** 32));
match.isPaused = prefersStillness();
setup.follow((chosen) => match.setUp(chosen));

/** A press that comes sooner after a level's end was meant as a shot. */
const RESULT_MILLIS = 900;
/** Figures that change in each frame cannot be read. */
const FIGURES_SECONDS = 0.1;

function useIsRead(isOver: boolean): boolean {
  const [isRead, setRead] = useState(false);
  useLayoutEffect(() => {
    setRead(false);
    if (!isOver) return;
    const timer = setTimeout(() => setRead(true), RESULT_MILLIS);
    return () => clearTimeout(timer);
  }, [isOver]);
  return isOver && isRead;
}

export type Playing = ReturnType<typeof useMatch>;

export function useMatch() {
  const { game } = match;
  const [, setRenders] = useState(0);
  const refresh = () => setRenders((renders) => renders + 1);
  const clock = useRef({ frame: undefined as number | undefined, shown: 0 }).current;
  const figures = figuresOf(match);
  const isResultRead = useIsRead(figures.standing !== "playing");

  function onFrame(now: number) {
    match.advance(now - (clock.frame ?? now));
    clock.frame = match.isPaused ? undefined : now;
    if (match.isPaused || now - clock.shown < FIGURES_SECONDS) return;
    clock.shown = now;
    refresh();
  }

  useLayoutEffect(() => {
    const leave = () => {
      match.isPaused ||= game.player === "person";
      refresh();
    };
    document.addEventListener("visibilitychange", leave);
    return () => {
      document.removeEventListener("visibilitychange", leave);
      leave();
    };
  }, []);

  const shown = (act: () => void) => () => {
    act();
    match.advance(0);
    refresh();
  };
  const byPerson = (act: () => void) =>
    shown(() => {
      if (game.round.standing !== "playing") return;
      game.player = "person";
      act();
    });

  return {
    match,
    figures,
    isResultRead,
    refresh,
    onFrame,
    aimAtNext: (way: number) => byPerson(() => game.aimAtNext(way))(),
    aimAtHint: byPerson(() => game.aimAtHint()),
    swap: byPerson(() => game.swap()),
    shoot: byPerson(() => {
      // Before the chain has come there is nothing to shoot at, so a press only starts it.
      if (game.round.time > 0) game.shoot();
      else ignoreSecondPress();
      match.isPaused = false;
    }),
    goOn: shown(() => {
      if (!isResultRead) return;
      ignoreSecondPress();
      match.goOn();
    }),
    restart: shown(() => match.begin(1)),
    togglePause: shown(() => {
      match.isPaused = !match.isPaused;
    }),
    togglePlayer: shown(() => {
      game.player = game.player === "solver" ? "person" : "solver";
    }),
  };
}
