// A script written against the JavaScript package of release 1.1. It uses every public item, and must pass
// unchanged with every later release. It relies only on what 1.1 promises, so never edit it.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import * as api from "zuma-solver";

/** A record may have more fields than are wanted. */
function expect(found, wanted) {
  assert.deepEqual(Object.fromEntries(Object.keys(wanted).map((key) => [key, found[key]])), wanted);
}

const zuma = await api.load();
const bytes = await readFile(createRequire(import.meta.url).resolve("zuma-solver/zuma.wasm"));
assert.equal((await api.load(bytes)).version, zuma.version);
assert(zuma.version >= 1_001_000 && zuma.memoryBytes > 0);
expect(api, { BREAK: 128, DISCARD: -1, UNLIMITED: 2 ** 31 - 1, MAX_COLORS: 8, MAX_SOLUTIONS: 1000 });
expect(api, { MAX_SOLVE_BALLS: 1024, MAX_CHAIN_BALLS: 8192, MAX_HAND_BALLS: 4096, MAX_QUEUE_BALLS: 256 });

// In one call.
const limits = { workLimit: 10n ** 9n, timeLimitMicros: 50e6, memoryLimitBytes: 2 ** 26 };
const mask = [false, false, false, true, false, false];
const solved = zuma.solve("RRYYR", { queue: "BY", window: 2, discard: true }, { mask, method: "bfs", ...limits });
expect(solved, { stop: "done", outcome: "optimal", shots: 1, lowerBound: 1, ballsLeft: 0, solutions: null });
for (const shot of [solved.hint, solved.plan[0]]) expect(shot, { slot: 3, color: 1, windowIndex: 1 });
expect(zuma.solve([0, 0], [1], { matchLength: 4 }), { outcome: "impossible", shots: null, hint: null });
const value = zuma.moves("RRYYR/B", "B", { goal: "bestEffort" }).moves[6];
expect(value, { outcome: "optimal", shots: 1, lowerBound: 1, ballsLeft: 7, runsLeft: 4 });
assert(value.shot.slot === 6 && solved.work > 0);
expect(zuma.grade("RRYYR", "Y4B"), { grade: "pop", firstShots: 12, keepingPar: 3, keepingWin: 6 });
expect(zuma.measure("RRWWRRBBRR", "WB"), { solutions: 2, difficulty: 6.89 });
const advice = zuma.advise("B/RRYYR", "RY", { room: [api.UNLIMITED, 3], odds: [2, 1], effort: 50_000 });
assert(advice.hint && advice.scores[15].shot.slot === 7 && advice.scores[15].score >= 0);
const played = zuma.applyShot("BRRYYR", { slot: 3, color: 1 });
assert.equal(played.chain, "B");
expect(played.events.at(-1), { kind: "pop", color: 0, start: 1, count: 3, depth: 1 });
assert.deepEqual([zuma.parseBalls("R2/Y"), zuma.parseHand("R2Y").slice(0, 2)], [[0, 0, api.BREAK, 1], [2, 1]]);
assert.deepEqual([zuma.formatBalls([0, 1]), zuma.parseHand(zuma.formatHand([2, 1]))[0]], ["RY", 2]);

// Both generators.
const first = { version: 1, seed: 7n, offset: 3, length: 14, colors: 3, matchLength: 4, minPar: 6, maxPar: 7 };
const made = zuma.generate({ ...first, slack: 1, longestRun: 2, grade: "beside" });
assert(made.stop === "done" && made.work > 0);
expect(made.levels[0], { chain: "YYRRYYBBRBBRYY", par: 6 });
const ranges = { length: 10, maxLength: 14, minPar: 3, maxPar: 4, minDifficulty: 0.5, maxDifficulty: 9 };
const second = { seed: 7, count: 2, colors: 3, window: 1, discard: true, unique: true, ramp: true, maxSingles: 2 };

// In steps.
const solver = zuma.createSolver({ effort: 50_000 });
solver.startGenerating({ ...second, ...ranges });
assert.equal(solver.step({ work: 1, micros: 1e6 }).stop, "paused");
solver.cancel();
assert.equal(solver.step().stop, "cancelled");
assert.equal(solver.step().levels, 2);
expect(solver.levels()[1], { chain: "RYRRBBRRYBBYYR", hand: "BYBR", par: 4 });
solver.trim();
solver.setOptions({ goal: "clear" });
solver.setChain("RRYYR");
solver.setHand("Y");
assert(solver.solve().shots === 1 && solver.plan().length === 1);
solver.setMask(mask);
solver.start("moves");
assert(solver.step().stop === "done" && solver.moves().length === 1);
solver.setQueue("RY", { window: 2 });
solver.setRoom([3]);
solver.setOdds([1, 1]);
assert(solver.advise().hint && solver.scores().length === 2);
assert.deepEqual(solver.applyShot([0, 0], { slot: api.DISCARD, color: 0 }).chain, [0, 0]);

// Errors.
assert.throws(() => solver.setChain("RX"), (error) => error instanceof api.ZumaError && error.status === "badText");
assert.throws(() => solver.setOptions({ misspelt: 1 }), TypeError);
const dry = { version: 2, length: 4, colors: 2, count: 9 };
assert.throws(() => zuma.generate(dry), (error) => error.status === "unmetRecipe" && error.levels.length > 0);
solver.free();
