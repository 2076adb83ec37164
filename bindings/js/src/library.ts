// One instance of the WebAssembly module. A trap can leave its heap and its stack in any state, so after one, no call
// enters it again.

import { ZumaError } from "./error.js";
import { type Functions, OK, STATUS } from "./header.js";
import { type Item, nameOf } from "./results.js";
import { decodeUtf8 } from "./utf8.js";

interface Exports extends Functions {
  zuma_buffer_new: (bytes: number) => number;
  zuma_buffer_free: (buffer: number, bytes: number) => void;
}

const IMPORTS = { zuma: { now: () => performance.now() } };

/** A pointer past 2 GiB reaches JavaScript as a negative number. */
const unsigned = (pointer: number) => pointer >>> 0;

export class Library {
  /** The C functions. */
  readonly c: Exports;
  readonly #memory: WebAssembly.Memory;
  #trap: { cause: unknown } | undefined;

  static async instantiate(module: WebAssembly.Module): Promise<Library> {
    return new Library(await WebAssembly.instantiate(module, IMPORTS));
  }

  private constructor(instance: WebAssembly.Instance) {
    const { memory, ...others } = instance.exports;
    if (!others.zuma_buffer_new) throw new Error("it is WebAssembly, but not zuma.wasm");
    const functions = Object.entries(others).filter(([name]) => name.startsWith("zuma_"));
    this.#memory = memory as WebAssembly.Memory;
    const guarded = functions.map(([name, call]) => [name, this.#guard(call as (...values: unknown[]) => unknown)]);
    this.c = Object.fromEntries(guarded);
  }

  get trapped(): boolean {
    return this.#trap !== undefined;
  }

  get memoryBytes(): number {
    return this.#memory.buffer.byteLength;
  }

  /** A part of the memory, past which the view throws. Any call may grow the memory, and the view is then dead. */
  view(at: number, bytes: number): DataView {
    return new DataView(this.#memory.buffer, unsigned(at), bytes);
  }

  /** The same part, as an array. */
  bytes(at: number, bytes: number): Uint8Array {
    return new Uint8Array(this.#memory.buffer, unsigned(at), bytes);
  }

  read<Value>(item: Item<Value>, at: number): Value {
    return item.read(this.view(at, item.size), 0);
  }

  readArray<Value>(item: Item<Value>, at: number, length: number): Value[] {
    const view = this.view(at, length * item.size);
    const values = [];
    for (let i = 0; i < length; i++) values.push(item.read(view, i * item.size));
    return values;
  }

  readText(at: number): string {
    const bytes = new Uint8Array(this.#memory.buffer, unsigned(at));
    return decodeUtf8(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** Throws unless a call that has no solver worked. */
  expect(status: number): void {
    if (status !== OK) throw new ZumaError(nameOf(STATUS, status), this.readText(this.c.zuma_status_text(status)));
  }

  #guard(call: (...values: unknown[]) => unknown) {
    return (...values: unknown[]) => {
      if (!this.#trap) {
        try {
          return call(...values);
        } catch (cause) {
          this.#trap = { cause };
        }
      }
      throw new ZumaError("internal", `the library trapped (${this.#trap.cause}); call load() again`, this.#trap);
    };
  }
}
