// The look of any ball: a color, a color that carries a bomb, or a special ball.

import { BLAST, BOMB, BREAK, SWEEP, WILD } from "zuma-solver";
import { LOOKS, type Look } from "./palette";

const SPECIAL_LOOKS: Readonly<Record<number, Look>> = {
  [WILD]: {
    name: "wild",
    light: "#ffffff",
    body: "#f3e6ff",
    dark: "#5d5470",
    ink: "#241a3a",
    mark: "M-6-3.5C-6-11.5 6.5-11.5 6.5-4C6.5 0 2 0 2 3.5H-2C-2-2 2.3-1.5 2.3-4C2.3-6.5-2-6.5-2-3.5ZM-2.2 5.5H2.2V9.5H-2.2Z",
  },
  [BLAST]: {
    name: "blast",
    light: "#ffc38a",
    body: "#4a3a3f",
    dark: "#120b10",
    ink: "#ffb02e",
    mark: "M0-13 2.5-6 9-9 6-2.5 13 0 6 2.5 9 9 2.5 6 0 13-2.5 6-9 9-6 2.5-13 0-6-2.5-9-9-2.5-6Z",
  },
  [SWEEP]: {
    name: "sweep",
    light: "#ffc9f0",
    body: "#54306e",
    dark: "#170a26",
    ink: "#ff9be4",
    mark: "M-12-4Q-6-11 0-6T12-8V-3Q6 4 0-1T-12 1ZM-12 5Q-6-2 0 3T12 1V6Q6 13 0 8T-12 10Z",
  },
};

export const hasBomb = (ball: number) => ball !== BREAK && ball >= BOMB;

/** The ball without its bomb, if it carries one. */
export const colorOf = (ball: number) => (hasBomb(ball) ? ball - BOMB : ball);

/** A break has no look. */
export const lookOf = (ball: number): Look => SPECIAL_LOOKS[ball] ?? LOOKS[colorOf(ball)];

/** Every number that has a picture. */
export const PICTURED = [...LOOKS.keys(), WILD, BLAST, SWEEP, ...LOOKS.map((_, color) => color + BOMB), BREAK];

/** A blast and a sweep hit a ball, where any other shot goes in between two. */
export const isAimedAtBall = (ball: number | undefined) => ball === BLAST || ball === SWEEP;
