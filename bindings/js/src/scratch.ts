// Buffers in the module's memory for the arguments and results of a call. None outlives the call.
// Every write goes through a view that ends where its buffer does, so none can reach the rest of the heap.

import { STATUS } from "./header.js";
import type { Writer } from "./input.js";
import type { Library } from "./library.js";

type Init = (at: number, size: number) => number;

export class Scratch {
  readonly #library: Library;
  readonly #buffers: { at: number; bytes: number }[] = [];

  static during<Result>(library: Library, use: (scratch: Scratch) => Result): Result {
    const scratch = new Scratch(library);
    try {
      return use(scratch);
    } finally {
      for (const { at, bytes } of scratch.#buffers) library.c.zuma_buffer_free(at, bytes);
    }
  }

  private constructor(library: Library) {
    this.#library = library;
  }

  /** The address of so many zeros. */
  reserve(bytes: number): number {
    const at = bytes < 2 ** 32 ? this.#library.c.zuma_buffer_new(bytes) : 0;
    if (at === 0) this.#library.expect(STATUS.outOfMemory);
    this.#buffers.push({ at, bytes });
    return at;
  }

  /** The address of a copy, with room for `spare` more bytes. */
  copy(items: Uint8Array | Uint32Array, spare = 0): number {
    const bytes = new Uint8Array(items.buffer, items.byteOffset, items.byteLength);
    const size = bytes.length + spare;
    const at = this.reserve(size);
    this.#library.bytes(at, size).set(bytes);
    return at;
  }

  /** The address of a struct that its init function has set up. */
  struct(size: number, init: Init): number {
    const at = this.reserve(size);
    this.#library.expect(init(at, size));
    return at;
  }

  /** The address of a struct that holds a value. One that has a size also needs its init function. */
  put<Value>({ size, write }: Writer<Value>, value: Value, init?: Init): number {
    const at = init ? this.struct(size, init) : this.reserve(size);
    write(this.#library.view(at, size), 0, value);
    return at;
  }
}
