// All that the package exports but `load`, whose default differs between the entries.

export type { Solver, Zuma } from "./api.js";
export { ZumaError } from "./error.js";
export * from "./exports.js";
export type { Source } from "./source.js";
export type * from "./types.js";
