// What each task answers, and the shape of its results.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BREAK, DISCARD, load, MAX_SOLUTIONS } from "zuma-solver";
import { readCases } from "./cases.js";

const zuma = await load();
const shot = (slot, color, windowIndex = 0) => ({ slot, color, windowIndex });

test("cases get their par, and their plans clear the chain", () => {
  for (const { chain, supply, options, par } of ["traps", "queue", "rules", "tracks", "long"].flatMap(readCases)) {
    const { outcome, shots, plan } = zuma.solve(chain, supply, options);
    assert.deepEqual([outcome, shots], [par === null ? "impossible" : "optimal", par], chain);
    const left = plan.reduce((balls, next) => zuma.applyShot(balls, next, options).chain, zuma.parseBalls(chain));
    assert.equal(
      left.every((ball) => ball === BREAK),
      par !== null,
      chain,
    );
  }
});

test("a puzzle may be text, arrays or typed arrays", () => {
  const solution = zuma.solve("RRYYR", "Y2");
  assert.deepEqual([solution.shots, solution.lowerBound, solution.ballsLeft], [1, 1, 0]);
  assert.deepEqual(solution.plan, [solution.hint]);
  assert.deepEqual(zuma.solve([0, 0, 1, 1, 0], [0, 2]), solution);
  assert.deepEqual(zuma.solve(Uint8Array.of(9, 0, 0, 1, 1, 0).subarray(1), Uint32Array.of(0, 2)), solution);
  assert.equal(zuma.solve("", "").hint, null);
});

test("masks, queues and best effort shape the hint", () => {
  assert.deepEqual(zuma.solve("RR", "R", { mask: [false, false, true] }).hint, shot(2, 0));
  assert.equal(zuma.solve("RR", { queue: "YR" }).outcome, "impossible");
  assert.deepEqual(zuma.solve("RR", { queue: "YR", discard: true }).hint, shot(DISCARD, 1));
  assert.equal(zuma.solve("RR", { queue: [1, 0], window: 2 }).hint.windowIndex, 1);
  assert.equal(zuma.solve("RRBY", "R", { goal: "bestEffort" }).ballsLeft, 2);
});

test("the grade counts the move values", () => {
  const { grade, firstShots, keepingPar, keepingWin, moves } = zuma.grade("RRYY", "R4Y4");
  assert.deepEqual([grade, firstShots, keepingPar, keepingWin], ["pop", 10, 8, 10]);
  assert.equal(moves.filter(({ shots }) => shots === 2).length, 8);
  const value = { shot: shot(2, 1), outcome: "optimal", shots: 2, lowerBound: 2, ballsLeft: 0, runsLeft: 0 };
  assert.deepEqual(moves[7], value);
  assert.equal(zuma.moves("RRYY", "R4Y4").firstShots, null);
});

test("move values of best effort give the runs left", () => {
  const { moves } = zuma.moves("RYB", "R", { goal: "bestEffort" });
  assert.deepEqual(
    moves.map(({ runsLeft }) => runsLeft),
    [3, 3, 4, 4],
  );
});

test("measures count the solutions and rate the difficulty, where there are any", () => {
  const { shots, solutions, difficulty } = zuma.measure("RRYY", "RY");
  assert.deepEqual([shots, solutions], [2, 4]);
  assert.ok(difficulty >= 0 && difficulty < zuma.measure("RRWWRRBBRR", "WB").difficulty);
  assert.equal(zuma.measure("RRYYBBGGWWPPOO", "RYBGWPO").solutions, MAX_SOLUTIONS);
  const [impossible, unmeasured] = [zuma.measure("RY", "R"), zuma.solve("RR", "R")];
  assert.deepEqual([impossible.solutions, impossible.difficulty], [0, null]);
  assert.deepEqual([unmeasured.solutions, unmeasured.difficulty], [null, null]);
});

test("a ramp of unique queue levels measures as its recipe asks", () => {
  const rules = { window: 2, discard: true };
  const range = { length: 12, maxLength: 20, minDifficulty: 1.5, maxDifficulty: 7.25 };
  const { levels } = zuma.generate({ count: 5, colors: 3, unique: true, ramp: true, ...rules, ...range });
  assert.equal(levels.length, 5);
  let least = range.minDifficulty;
  for (const { chain, hand, par } of levels) {
    const { shots, solutions, difficulty } = zuma.measure(chain, { queue: hand, ...rules });
    assert.deepEqual([shots, solutions], [par, 1]);
    assert.ok(difficulty >= least && difficulty <= range.maxDifficulty, `${difficulty}`);
    least = difficulty;
  }
});

test("events tell a cascade, and the given chain is untouched", () => {
  const chain = zuma.parseBalls("BRRRYYR");
  const events = [
    { kind: "insert", color: 1, start: 5, count: 1, depth: 0 },
    { kind: "pop", color: 1, start: 4, count: 3, depth: 0 },
    { kind: "pop", color: 0, start: 1, count: 4, depth: 1 },
  ];
  assert.deepEqual(zuma.applyShot(chain, shot(5, 1)), { chain: [2], events });
  assert.deepEqual(zuma.applyShot("BRRRYYR", { slot: 5, color: 1 }), { chain: "B", events });
  assert.equal(zuma.formatBalls(chain), "BRRRYYR");
  assert.equal(zuma.applyShot("RR", shot(0, 0), { matchLength: 4 }).chain, "RRR");
});

test("levels outlast an unmet recipe", () => {
  const recipe = { count: 10, length: 2, colors: 2 };
  const solver = zuma.createSolver();
  solver.startGenerating(recipe);
  assert.throws(() => solver.step(), { status: "unmetRecipe" });
  assert.deepEqual(
    solver
      .levels()
      .map(({ chain }) => chain)
      .sort(),
    ["RY", "YR"],
  );
  assert.throws(() => zuma.generate(recipe), { status: "unmetRecipe", levels: solver.levels() });
});

test("generation that a limit ends says so, and keeps its levels", () => {
  const whole = zuma.generate({ count: 20 });
  const { stop, levels } = zuma.generate({ count: 20 }, { workLimit: Math.floor(whole.work / 2) });
  assert.deepEqual([whole.stop, stop], ["done", "workLimit"]);
  assert.ok(levels.length > 0 && levels.length < 20);
  assert.deepEqual(levels, whole.levels.slice(0, levels.length));
});

test("results are plain data, which a message or JSON carries whole", () => {
  const results = [
    zuma.grade("RRYYR", "YB"),
    zuma.advise("RRYYR", "RY"),
    zuma.generate(),
    zuma.applyShot("R", shot(0, 0)),
  ];
  assert.deepEqual(structuredClone(results), results);
  assert.deepEqual(JSON.parse(JSON.stringify(results)), results);
});
