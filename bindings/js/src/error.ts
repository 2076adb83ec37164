// What the package throws when the library refuses a call. A value of the wrong type is a plain TypeError.

import type { Status } from "./header.js";
import type { Level } from "./types.js";

/** A refused call. Its message names the cause and the place. */
export class ZumaError extends Error {
  override readonly name = "ZumaError";
  readonly status: Status;
  /** When generation ends in "unmetRecipe", the levels that were made before. */
  levels?: Level[];

  constructor(status: Status, message: string, options?: { cause: unknown }) {
    super(message, options);
    this.status = status;
  }
}
