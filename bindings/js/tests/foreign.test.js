// Values that are not what they seem: from another realm, behind a proxy, or changing while they are read.

import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { load } from "zuma-solver";
import { decodeUtf8, encodeUtf8 } from "../dist/utf8.js";

const zuma = await load();
const CHAIN = zuma.parseBalls("RRWWRRBBRR");
const HAND = zuma.parseHand("WB");
const answer = zuma.solve(CHAIN, HAND);

test("lists of every type and realm give the same answer", () => {
  assert.equal(answer.shots, 2);
  for (const realm of [globalThis, runInNewContext("globalThis")]) {
    for (const type of ["Array", "Uint8Array", "Uint8ClampedArray", "Int16Array", "Uint32Array", "Float64Array"]) {
      for (const List of [realm[type], class extends realm[type] {}]) {
        assert.deepEqual(zuma.solve(List.from(CHAIN), List.from(HAND)), answer, type);
      }
    }
  }
  assert.deepEqual(zuma.solve(Buffer.from([9, ...CHAIN, 9]).subarray(1, -1), new Proxy(HAND, {})), answer);
  assert.deepEqual(zuma.solve(BigInt64Array.from(CHAIN, BigInt), HAND), answer);
});

test("the answer is the same when the global array types are another realm's, as under jsdom", () => {
  const own = { Uint8Array, Uint32Array };
  Object.assign(globalThis, runInNewContext("({ Uint8Array, Uint32Array })"));
  try {
    assert.deepEqual(zuma.solve("RRWWRRBBRR", "WB"), answer);
  } finally {
    Object.assign(globalThis, own);
  }
});

test("a list is its length and its items, whatever its iterator and its size in bytes say", () => {
  class Liar extends Uint8Array {
    get byteLength() {
      return 1;
    }
    *[Symbol.iterator]() {
      yield* new Array(500).fill(7);
    }
  }
  assert.deepEqual(zuma.solve(new Liar(CHAIN), new Liar(HAND)), answer);
});

test("a list that grows while it is read is taken at its first length", () => {
  const growing = [...CHAIN];
  Object.defineProperty(growing, 0, { get: () => growing.push(1, 2, 3) && CHAIN[0] });
  assert.deepEqual(zuma.solve(growing, HAND), answer);
});

test("a length that is false is refused", () => {
  const claiming = (length) => new Proxy(CHAIN, { get: (list, key) => (key === "length" ? length : list[key]) });
  assert.throws(() => zuma.solve(claiming(11), HAND), /ball 10 is undefined/);
  for (const length of [-1, 2.5, "10", 2 ** 32]) assert.throws(() => zuma.solve(claiming(length), HAND), /the length/);
  assert.deepEqual(zuma.solve(CHAIN, HAND), answer);
});

test("an array that has lost its buffer is refused, and is not an empty one", () => {
  const sent = Uint8Array.from(CHAIN);
  structuredClone(sent, { transfer: [sent.buffer] });
  const buffer = new ArrayBuffer(CHAIN.length, { maxByteLength: 64 });
  const cut = new Uint8Array(buffer, 0, CHAIN.length);
  cut.set(CHAIN);
  assert.deepEqual(zuma.solve(cut, HAND), answer);
  buffer.resize(4);
  for (const lost of [sent, cut]) {
    assert.throws(() => zuma.solve(lost, HAND), /transferred or has shrunk/);
    assert.throws(() => zuma.solve(CHAIN, lost), /transferred or has shrunk/);
  }
  assert.equal(zuma.solve(new Uint8Array(0), HAND).shots, 0);
});

test("a getter may grow the memory, and one that frees the solver gets an error", () => {
  const before = zuma.memoryBytes;
  const options = {
    get matchLength() {
      assert.throws(() => zuma.parseBalls("X".repeat(before)));
      return 4;
    },
  };
  const solver = zuma.createSolver(options);
  assert.ok(zuma.memoryBytes > before);
  assert.equal(solver.applyShot("RR", { slot: 0, color: 0 }).chain, "RRR");
  const freeing = Object.defineProperty([0], 0, { get: () => solver.free() ?? 0 });
  assert.throws(() => solver.setChain(freeing), /freed/);
});

test("options that a class or a prototype gives are followed", () => {
  class Rules {
    get matchLength() {
      return 4;
    }
  }
  for (const rules of [new Rules(), Object.create({ matchLength: 4 })]) {
    assert.equal(zuma.solve("RR", "R2", rules).shots, 2);
  }
});

test("text outside ASCII is named in the error, and harms nothing", () => {
  const characters = { é: "e9", 球: "7403", "🔴": "1f534", "\udc00": "fffd", "%": "%" };
  for (const [text, named] of Object.entries(characters)) {
    const message = new RegExp(`${named}}?' is not .*position 2`);
    assert.throws(() => zuma.solve(`RR${text.repeat(5000)}`, "R"), { status: "badText", message });
    assert.deepEqual(zuma.solve(CHAIN, HAND), answer);
  }
});

test("every character is encoded and decoded as the host does", () => {
  const text = Array.from({ length: 0x110000 }, (_, code) => String.fromCodePoint(code)).join("");
  const bytes = Buffer.from(text);
  assert.ok(bytes.equals(encodeUtf8(text)));
  assert.ok(decodeUtf8(bytes) === bytes.toString());
});

test("the library and its solvers work behind a proxy that wraps all that it reaches", () => {
  const wrap = (value) =>
    Object(value) === value ? new Proxy(value, { get: (...read) => wrap(Reflect.get(...read)) }) : value;
  const wrapped = wrap(zuma);
  assert.deepEqual([wrapped.version, wrapped.memoryBytes], [zuma.version, zuma.memoryBytes]);
  assert.deepEqual(wrapped.solve(wrap(CHAIN), wrap(HAND), wrap({ matchLength: 3 })), answer);
  const solver = wrap(wrapped.createSolver());
  const [level] = wrapped.generate().levels;
  solver.setLevel(wrap(level));
  assert.equal(solver.solve().shots, level.par);
  solver.free();
  assert.throws(() => solver.solve(), /freed/);
});
