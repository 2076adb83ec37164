// All that the package exports but `load`, whose default differs between the entries.

export type { Solver, Zuma } from "./api.js";
export { ZumaError } from "./error.js";
export type { EventKind, Goal, Grade, Method, Outcome, Status, Stop, Task } from "./header.js";
export {
  BREAK,
  DISCARD,
  MAX_CHAIN_BALLS,
  MAX_COLORS,
  MAX_HAND_BALLS,
  MAX_QUEUE_BALLS,
  MAX_SOLUTIONS,
  MAX_SOLVE_BALLS,
  UNLIMITED,
} from "./header.js";
export type { Source } from "./source.js";
export type * from "./types.js";
