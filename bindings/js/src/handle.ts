// Owns a ZumaSolver, and turns the status of each call on it into an error with the library's message.

import { ZumaError } from "./error.js";
import { OK, STATUS } from "./header.js";
import type { Structs } from "./input.js";
import type { Library } from "./library.js";
import { type Item, nameOf, UINT32 } from "./results.js";
import { Scratch } from "./scratch.js";

/** A function that takes a solver, an array and its length, and then any others. */
type Taking<Rest extends unknown[]> = (solver: number, items: number, length: number, ...rest: Rest) => number;

/** A function that takes a solver and any inputs, and ends with an output array. */
type Giving<Inputs extends number[]> = (solver: number, ...rest: [...Inputs, number, number, number]) => number;

interface Owned {
  library: Library;
  solver: number;
}

function release({ library, solver }: Owned): void {
  if (!library.trapped) library.c.zuma_solver_free(solver);
}

const forgotten = new FinalizationRegistry(release);

export class Handle {
  readonly library: Library;
  #solver: number | undefined;

  constructor(library: Library) {
    this.library = library;
    this.#solver = Scratch.during(library, (scratch) => {
      const place = scratch.reserve(UINT32.size);
      library.expect(library.c.zuma_solver_new(place));
      return library.read(UINT32, place);
    });
    forgotten.register(this, { library, solver: this.#solver }, this);
  }

  get solver(): number {
    if (this.#solver === undefined) throw new ZumaError("outOfOrder", "the solver has been freed");
    return this.#solver;
  }

  free(): void {
    if (this.#solver === undefined) return;
    const owned = { library: this.library, solver: this.#solver };
    this.#solver = undefined;
    forgotten.unregister(this);
    release(owned);
  }

  withScratch<Result>(use: (scratch: Scratch) => Result): Result {
    return Scratch.during(this.library, use);
  }

  check(status: number): void {
    if (status === OK) return;
    throw new ZumaError(nameOf(STATUS, status), this.library.readText(this.library.c.zuma_message(this.solver)));
  }

  call<Rest extends unknown[]>(call: (solver: number, ...rest: Rest) => number, ...rest: Rest): void {
    this.check(call(this.solver, ...rest));
  }

  send<Rest extends unknown[]>(call: Taking<Rest>, items: Uint8Array | Uint32Array, ...rest: Rest): void {
    this.withScratch((scratch) => this.call(call, scratch.copy(items), items.length, ...rest));
  }

  sendStructs(call: Taking<[]>, { bytes, length }: Structs): void {
    this.withScratch((scratch) => this.call(call, scratch.copy(bytes), length));
  }

  /** Calls once for the length, and once for the items. */
  fetch<Value, Inputs extends number[]>(item: Item<Value>, call: Giving<Inputs>, ...inputs: Inputs): Value[] {
    return this.withScratch((scratch) => {
      const lengthAt = scratch.reserve(UINT32.size);
      const status = call(this.solver, ...inputs, 0, 0, lengthAt);
      if (status === OK) return []; // A shot with no events has been made already.
      if (status !== STATUS.shortBuffer) this.check(status);
      const length = this.library.read(UINT32, lengthAt);
      const capacity = length + 1; // Text needs room for its NUL.
      const at = scratch.reserve(capacity * item.size);
      this.check(call(this.solver, ...inputs, at, capacity, lengthAt));
      return this.library.readArray(item, at, length);
    });
  }
}
