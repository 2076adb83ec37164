// Steps, limits and the life of a solver. The clock is a fake one, so nothing here depends on the machine's speed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "zuma-solver";

const zuma = await load();

function started(chain, hand, options) {
  const solver = zuma.createSolver(options);
  solver.setChain(chain);
  solver.setHand(hand);
  solver.start();
  return solver;
}

const slow = () => started("RRWWRRBBRRYY", "WBYRR", { method: "bfs" });
const endless = () => started("RYBG".repeat(20), "R*Y*B*G*", { method: "bfs" });

/** Each look at the clock takes a quarter of a millisecond. */
function fakeClock(context) {
  const clock = { millis: 0 };
  context.mock.method(performance, "now", () => {
    clock.millis += 0.25;
    return clock.millis;
  });
  return clock;
}

function finish(solver, allowance) {
  assert.equal(solver.step(allowance).stop, "paused");
  for (;;) {
    const report = solver.step(allowance);
    if (report.stop !== "paused") return report;
  }
}

test("steps by time reach the answer of a whole solve", (context) => {
  fakeClock(context);
  assert.deepEqual(finish(slow(), { micros: 200 }), slow().solve());
});

test("a step by time ends when the host's clock says that it is used up", (context) => {
  const clock = fakeClock(context);
  assert.equal(endless().step({ micros: 5000 }).stop, "paused");
  assert.ok(clock.millis >= 5 && clock.millis <= 6, `it took ${clock.millis} ms`);
});

test("generation in steps gives the levels of one call", () => {
  const solver = zuma.createSolver();
  solver.startGenerating({ seed: 3, count: 8 });
  assert.equal(finish(solver, { work: 1000n }).levels, 8);
  assert.deepEqual(solver.levels(), zuma.generate({ seed: 3, count: 8 }).levels);
});

test("each limit stops a task, and lifting it lets the task go on", (context) => {
  fakeClock(context);
  for (const [limit, value, stop] of [
    ["workLimit", 1000, "workLimit"],
    ["timeLimitMicros", 3000, "timeLimit"],
    ["memoryLimitBytes", 1 << 18, "memoryLimit"],
  ]) {
    const solver = endless();
    solver.setOptions({ [limit]: value });
    assert.equal(solver.step().stop, stop);
    solver.setOptions({ [limit]: 0 });
    assert.equal(solver.step({ work: 10_000 }).stop, "paused");
  }
});

test("setOptions keeps what it does not name, and undefined names nothing", () => {
  const solver = started("RR", "R2", { matchLength: 4 });
  solver.setOptions({ workLimit: 1e6, matchLength: undefined });
  assert.equal(solver.solve().shots, 2);
});

test("a freed solver refuses every call but free", () => {
  const solver = started("RR", "R");
  solver.free();
  solver.free();
  for (const call of ["solve", "advise", "start", "step", "plan", "moves", "scores", "levels", "trim", "cancel"]) {
    assert.throws(() => solver[call](), { status: "outOfOrder", message: /freed/ }, call);
  }
});
