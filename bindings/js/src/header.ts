// Generated from zuma.h by bindings/tools/declarations.py. Do not edit.

export const OK = 0;
export const MAX_COLORS = 8;
export const MAX_KINDS = 12;
export const MAX_SOLVE_BALLS = 1024;
export const MAX_CHAIN_BALLS = 8192;
export const MAX_HAND_BALLS = 4096;
export const MAX_QUEUE_BALLS = 256;
export const MAX_SOLUTIONS = 1000;
export const MAX_PATH_POINTS = 65536;
export const MAX_FLYING_BALLS = 64;
export const UNLIMITED = 2147483647;
export const BREAK = 128;
export const BOMB = 16;
export const WILD = 9;
export const BLAST = 10;
export const SWEEP = 11;
export const DISCARD = -1;

export const CASCADE = {
  joined: 0,
  off: 1,
  front: 2,
  back: 3,
  either: 4,
} as const;
/** The ZUMA_CASCADE values of zuma.h. */
export type Cascade = keyof typeof CASCADE;

export const STATUS = {
  null: -2,
  badText: -3,
  badColor: -4,
  badOption: -5,
  badSlot: -6,
  badStruct: -7,
  tooLarge: -8,
  outOfOrder: -9,
  shortBuffer: -10,
  outOfMemory: -11,
  unsettled: -12,
  unmetRecipe: -13,
  internal: -14,
  badGeometry: -15,
} as const;
/** The ZUMA_ERROR values of zuma.h. */
export type Status = keyof typeof STATUS;

export const EVENT_KIND = {
  insert: 0,
  pop: 1,
  blast: 2,
  sweep: 3,
} as const;
/** The ZUMA_EVENT values of zuma.h. */
export type EventKind = keyof typeof EVENT_KIND;

export const GOAL = {
  clear: 0,
  bestEffort: 1,
} as const;
/** The ZUMA_GOAL values of zuma.h. */
export type Goal = keyof typeof GOAL;

export const GRADE = {
  none: 0,
  pop: 1,
  beside: 2,
  any: 3,
} as const;
/** The ZUMA_GRADE values of zuma.h. */
export type Grade = keyof typeof GRADE;

export const METHOD = {
  auto: 0,
  astar: 1,
  bfs: 2,
} as const;
/** The ZUMA_METHOD values of zuma.h. */
export type Method = keyof typeof METHOD;

export const OUTCOME = {
  unknown: 0,
  solved: 1,
  optimal: 2,
  impossible: 3,
} as const;
/** The ZUMA_OUTCOME values of zuma.h. */
export type Outcome = keyof typeof OUTCOME;

export const SPECIAL = {
  none: 0,
  wild: 1,
  blast: 2,
  sweep: 3,
} as const;
/** The ZUMA_SPECIAL values of zuma.h. */
export type Special = keyof typeof SPECIAL;

export const STOP = {
  done: 0,
  paused: 1,
  workLimit: 2,
  timeLimit: 3,
  memoryLimit: 4,
  cancelled: 5,
  outOfMemory: 6,
} as const;
/** The ZUMA_STOP values of zuma.h. */
export type Stop = keyof typeof STOP;

export const TASK = {
  solve: 0,
  moves: 1,
  grade: 2,
  advise: 3,
  measure: 4,
  view: 5,
} as const;
/** The ZUMA_TASK values of zuma.h. */
export type Task = keyof typeof TASK;

/** A pointer is a number: an offset in the module's memory. */
export interface Functions {
  zuma_version: () => number;
  zuma_status_text: (status: number) => number;
  zuma_find_min_step: (board: number, hand: number) => number;
  zuma_options_init: (options: number, size: number) => number;
  zuma_report_init: (report: number, size: number) => number;
  zuma_shooter_init: (shooter: number, size: number) => number;
  zuma_recipe_init: (recipe: number, size: number) => number;
  zuma_solver_new: (solver: number) => number;
  zuma_solver_free: (solver: number) => void;
  zuma_message: (solver: number) => number;
  zuma_cancel: (solver: number) => number;
  zuma_trim: (solver: number) => number;
  zuma_set_options: (solver: number, options: number) => number;
  zuma_set_chain: (solver: number, chain: number, length: number) => number;
  zuma_set_hand: (solver: number, counts: number, length: number) => number;
  zuma_set_queue: (solver: number, queue: number, length: number, window: number, discard: number) => number;
  zuma_set_mask: (solver: number, mask: number, length: number) => number;
  zuma_set_room: (solver: number, room: number, length: number) => number;
  zuma_set_odds: (solver: number, odds: number, length: number) => number;
  zuma_set_feed: (solver: number, feed: number, length: number) => number;
  zuma_solve: (solver: number, report: number) => number;
  zuma_start: (solver: number, task: number) => number;
  zuma_start_generating: (solver: number, recipe: number) => number;
  zuma_step: (solver: number, work: bigint, micros: bigint, report: number) => number;
  zuma_get_plan: (solver: number, plan: number, capacity: number, length: number) => number;
  zuma_get_moves: (solver: number, moves: number, capacity: number, length: number) => number;
  zuma_get_scores: (solver: number, scores: number, capacity: number, length: number) => number;
  zuma_get_level: (solver: number, index: number, par: number, chain: number, chain_capacity: number, chain_length: number, counts: number, counts_capacity: number, counts_length: number) => number;
  zuma_get_level_queue: (solver: number, index: number, queue: number, capacity: number, length: number) => number;
  zuma_set_paths: (solver: number, points: number, length: number) => number;
  zuma_set_field: (solver: number, shooter: number, balls: number, balls_length: number, flying: number, flying_length: number) => number;
  zuma_get_view: (solver: number, chain: number, chain_capacity: number, chain_length: number, mask: number, mask_capacity: number, mask_length: number, room: number, room_capacity: number, room_length: number) => number;
  zuma_get_aims: (solver: number, aims: number, capacity: number, length: number) => number;
  zuma_play_shot: (solver: number, shot: number, events: number, capacity: number, length: number) => number;
  zuma_apply_shot: (solver: number, shot: number, chain: number, chain_capacity: number, chain_length: number, events: number, events_capacity: number, events_length: number) => number;
  zuma_close_gaps: (solver: number, gaps: number, gaps_length: number, chain: number, chain_capacity: number, chain_length: number, events: number, events_capacity: number, events_length: number) => number;
  zuma_parse_balls: (solver: number, text: number, balls: number, capacity: number, length: number) => number;
  zuma_parse_queue: (solver: number, text: number, queue: number, capacity: number, length: number) => number;
  zuma_parse_hand: (solver: number, text: number, counts: number, capacity: number, length: number) => number;
  zuma_format_balls: (solver: number, balls: number, balls_length: number, text: number, capacity: number, length: number) => number;
  zuma_format_hand: (solver: number, counts: number, counts_length: number, text: number, capacity: number, length: number) => number;
  zuma_read_pack: (solver: number, text: number, length: number) => number;
  zuma_get_pack_levels: (solver: number, levels: number, capacity: number, length: number) => number;
  zuma_get_pack_problems: (solver: number, problems: number, capacity: number, length: number) => number;
  zuma_get_pack_message: (solver: number, problem: number, text: number, capacity: number, length: number) => number;
  zuma_get_pack_cell: (solver: number, level: number, title: number, text: number, capacity: number, length: number) => number;
  zuma_get_pack_title: (solver: number, level: number, other: number, text: number, capacity: number, length: number) => number;
  zuma_get_pack_mask: (solver: number, level: number, mask: number, capacity: number, length: number) => number;
  zuma_get_pack_room: (solver: number, level: number, room: number, capacity: number, length: number) => number;
  zuma_get_pack_feed: (solver: number, level: number, feed: number, capacity: number, length: number) => number;
  zuma_set_pack_level: (solver: number, level: number) => number;
  zuma_add_pack_level: (solver: number, name: number, par: number) => number;
  zuma_add_pack_cell: (solver: number, title: number, text: number) => number;
  zuma_write_pack: (solver: number, text: number, capacity: number, length: number) => number;
  zuma_get_canonical: (solver: number, text: number, capacity: number, length: number) => number;
}
