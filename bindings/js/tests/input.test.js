// Bad input gets an error that names it, and changes nothing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load, ZumaError } from "zuma-solver";

const zuma = await load();
const solver = zuma.createSolver();
solver.setChain("RR");
solver.setHand("R");
const answer = solver.solve();

function assertRefused(call, kind, words, status) {
  assert.throws(call, (error) => {
    assert.ok(error instanceof kind && error.message.includes(words), `${call} threw ${error}`);
    assert.equal(error.status, status, `${call}`);
    return true;
  });
  assert.deepEqual(solver.solve(), answer);
}

test("what the library refuses comes with its status and message", () => {
  for (const [status, words, call] of [
    ["badText", "'X' is not one of the color letters RYBGWPOC (at position 2)", () => zuma.solve("RRX", "R")],
    ["badText", "position 1", () => solver.setChain("R\ud800")],
    ["badColor", "color 8", () => solver.setChain([8])],
    ["badOption", "difficulty", () => zuma.generate({ maxDifficulty: -1 })],
  ]) {
    assertRefused(call, ZumaError, words, status);
  }
});

test("a number that would wrap is refused", () => {
  for (const [status, words, call] of [
    ["badColor", "ball 1 is 256", () => solver.setChain([0, 256])],
    ["badColor", "color is 256", () => solver.applyShot("RR", { slot: 0, color: 256 })],
    ["badSlot", "slot is 4294967296", () => solver.applyShot("RR", { slot: 2 ** 32, color: 0 })],
    ["badOption", "entry 0 of the hand is 4294967297", () => solver.setHand([2 ** 32 + 1])],
    ["badOption", "entry 1 of the odds is -1", () => solver.setOdds(Int32Array.of(1, -1))],
    ["badOption", "window is 4294967297", () => solver.setQueue("R", { window: 2 ** 32 + 1 })],
    ["badOption", "seed is 18446744073709551616", () => solver.startGenerating({ seed: 2n ** 64n })],
  ]) {
    assertRefused(call, ZumaError, words, status);
  }
});

test("a wrong type or a misspelt name is a TypeError", () => {
  for (const [words, call] of [
    ["the chain is undefined, but must be text or an array", () => zuma.solve(undefined, "R")],
    ["the supply is undefined", () => zuma.solve("RR")],
    ["the supply is of type Object", () => zuma.solve("RR", { R: 1 })],
    ["the queue is null", () => zuma.advise("RR", { queue: null })],
    ["the hand is of type Map, but must be text or an array", () => solver.setHand(new Map())],
    ["the text is 5", () => zuma.parseBalls(5)],
    ["ball 0 is 0.5", () => solver.setChain([0.5])],
    ['ball 0 is "R"', () => solver.setChain(["R"])],
    ["ball 0 is undefined", () => solver.setChain(new Array(2))],
    ["entry 0 of the mask is 1", () => solver.setMask([1, 1, 1])],
    ["discard is 1", () => solver.setQueue("R", { discard: 1 })],
    ["minDifficulty is NaN", () => zuma.generate({ minDifficulty: Number.NaN })],
    ["unique is 1", () => zuma.generate({ unique: 1 })],
    ["work is NaN", () => solver.step({ work: Number.NaN })],
    ["workLimit is Infinity", () => solver.setOptions({ workLimit: Number.POSITIVE_INFINITY })],
    ["matchLength is null", () => solver.setOptions({ matchLength: null })],
    ["must be a bigint", () => zuma.generate({ seed: 2 ** 53 })],
    ["the allowance is 500", () => solver.step(500)],
    ["color is undefined", () => zuma.applyShot("RR", { slot: 0 })],
    ['must be one of "auto", "astar", "bfs"', () => solver.setOptions({ method: "toString" })],
    ['the task is "sovle"', () => solver.start("sovle")],
    ['"match_length" in the options is not one of matchLength', () => zuma.solve("RR", "R", { match_length: 4 })],
    ['"room" in the options', () => zuma.solve("RR", "R", { room: [1] })],
    ['"size" in the recipe', () => zuma.generate({ size: 8 })],
    ['"windows" in the rules of the queue', () => zuma.solve("RR", { queue: "R", windows: 2 })],
    ['"millis" in the allowance', () => solver.step({ millis: 2 })],
  ]) {
    assertRefused(call, TypeError, words, undefined);
  }
});
