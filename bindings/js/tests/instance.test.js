// The WebAssembly instance: its version, its memory, and what follows a trap.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { load } from "zuma-solver";
import { readCases } from "./cases.js";

const PAGE_BYTES = 1 << 16;

/** Loads the library, and gives its memory too, which the package keeps to itself. */
async function loadWithMemory(context) {
  const instantiate = context.mock.method(WebAssembly, "instantiate");
  const zuma = await load();
  const { exports } = await instantiate.mock.calls[0].result;
  return { zuma, memory: exports.memory };
}

test("the library has the package's version", async () => {
  const { version } = JSON.parse(await readFile(new URL("../package.json", import.meta.url)));
  const number = version.split(".").reduce((sum, part) => sum * 1000 + Number(part), 0);
  assert.equal((await load()).version, number);
});

test("memory does not grow over 100,000 solves, nor with refused calls", async () => {
  const zuma = await load();
  const cases = readCases("classic").slice(0, 1000);
  const pass = () => {
    for (const { chain, supply, par } of cases) assert.equal(zuma.solve(chain, supply).shots, par);
    for (let i = 0; i < 50; i++) {
      assert.throws(() => zuma.solve("R".repeat(2000), "R"), { status: "tooLarge" });
      assert.throws(() => zuma.createSolver({ matchLength: 9 }), { status: "badOption" });
    }
  };
  pass();
  const before = zuma.memoryBytes;
  for (let solves = 0; solves < 100_000; solves += cases.length) pass();
  assert.equal(zuma.memoryBytes, before);
});

test("the garbage collector frees solvers that were forgotten", async () => {
  const zuma = await load();
  const sizes = [];
  for (let round = 0; round < 20; round++) {
    for (let i = 0; i < 200; i++) zuma.createSolver();
    sizes.push(zuma.memoryBytes);
    globalThis.gc();
    await setImmediate();
  }
  assert.ok(sizes.at(-1) < 4 * sizes[0], `${sizes}`);
});

test("addresses past 2 GiB work", async (context) => {
  const { zuma, memory } = await loadWithMemory(context);
  memory.grow(2 ** 31 / PAGE_BYTES);
  const before = zuma.memoryBytes;
  const solvers = Array.from({ length: 200 }, () => zuma.createSolver());
  assert.ok(zuma.memoryBytes > before);
  assert.throws(() => solvers.at(-1).setChain("RX"), { message: /position 1/ });
  assert.equal(zuma.applyShot("RY".repeat(4000), { slot: 0, color: 2 }).chain, `B${"RY".repeat(4000)}`);
});

test("a memory that cannot grow is an error, and the library goes on", async (context) => {
  const { zuma, memory } = await loadWithMemory(context);
  zuma.solve("RR", "R");
  memory.grow((2 ** 32 - zuma.memoryBytes) / PAGE_BYTES);
  assert.throws(() => zuma.solve("RYBG".repeat(20), "R*Y*B*G*", { method: "bfs" }), { status: "outOfMemory" });
  assert.throws(() => zuma.parseBalls("R".repeat(1 << 22)), { status: "outOfMemory" });
  assert.equal(zuma.solve("RR", "R").shots, 1);
});

test("a trap is reported, and that instance is never entered again", async (context) => {
  const { zuma, memory } = await loadWithMemory(context);
  const [solver, other] = [zuma.createSolver(), zuma.createSolver()];
  solver.setChain("RRYYR");
  solver.setHand("Y");
  solver.start();
  const heap = new Uint8Array(memory.buffer);
  const sound = heap.slice();
  const isTrap = (error) => error.status === "internal" && error.cause instanceof WebAssembly.RuntimeError;

  // The step has begun when it looks at the clock.
  const clock = context.mock.method(performance, "now", () => heap.fill(0xff).length);
  assert.throws(() => solver.step({ micros: 1000 }), isTrap);
  clock.mock.restore();

  heap.set(sound);
  for (const call of [() => solver.step(), () => other.trim(), () => zuma.solve("RR", "R")])
    assert.throws(call, isTrap);
  solver.free();
  assert.ok(Buffer.from(heap).equals(sound));
  assert.equal((await load()).solve("RR", "R").shots, 1);
});
