// Generated from zuma.h by bindings/tools/declarations.py. Do not edit.

export type { Cascade, Status, EventKind, Goal, Grade, Method, Outcome, Special, Stop, Task } from "./header.js";
export { MAX_COLORS, MAX_KINDS, MAX_SOLVE_BALLS, MAX_CHAIN_BALLS, MAX_HAND_BALLS, MAX_QUEUE_BALLS, MAX_SOLUTIONS, MAX_PATH_POINTS, MAX_FLYING_BALLS, UNLIMITED, BREAK, BOMB, WILD, BLAST, SWEEP, DISCARD } from "./header.js";
