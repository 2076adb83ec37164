// What the page and the solver's worker say to each other.

import type { Level, MoveValue, Recipe, Report } from "zuma-solver";
import type { Position } from "../level/level";
import type { Origin } from "./follower";

export type Task = "solve" | "moves" | "measure";

export type Question =
  | { readonly task: Task; readonly position: Position; readonly origin?: Origin }
  | { readonly task: "generate"; readonly recipe: Recipe };

/** What is known so far. Every claim in it is true, as in any report. */
export interface Answer {
  /** No further answer will come. */
  readonly isFinal: boolean;
  /** Missing only if the task failed before its first step. */
  readonly report?: Report;
  readonly moves: readonly MoveValue[];
  readonly levels: readonly Level[];
  /** The time spent inside steps. */
  readonly millis: number;
  /** Whether it started from the answer before the last shot. */
  readonly hasFollowed?: boolean;
  /** In an answer that is not final, it means that the solver is being started again. */
  readonly error?: string;
}

/** With no question, it withdraws the one that has this number. */
export interface Request {
  readonly id: number;
  readonly question?: Question;
}

export interface Reply {
  readonly id: number;
  readonly answer: Answer;
}

/** The worker could not load the library, and will answer nothing. */
export interface Failure {
  readonly failure: string;
}

export const NO_ANSWER: Answer = { isFinal: false, moves: [], levels: [], millis: 0 };
