// A level carries its rules, so however it is solved, it has its own par or is refused.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "zuma-solver";

const zuma = await load();
const RULES = [3, 4, 5].flatMap((matchLength) => [
  { matchLength, window: 0, discard: false },
  { matchLength, window: 1, discard: false },
  { matchLength, window: 2, discard: true },
]);
const generate = (rules) => zuma.generate({ count: 4, length: 10, colors: 3, slack: 2, ...rules }).levels;
const rulesOf = ({ matchLength, window, discard }) => ({ matchLength, window, discard });
const [HAND_LEVEL] = generate({ matchLength: 4 });
const [QUEUE_LEVEL] = generate({ matchLength: 4, window: 2, discard: true });

test("a level has the rules of its recipe, and a queue only with a window", () => {
  assert.deepEqual(rulesOf(zuma.generate().levels[0]), RULES[0]);
  for (const rules of RULES) {
    for (const level of generate(rules)) {
      assert.deepEqual(rulesOf(level), rules);
      assert.equal(level.queue, rules.window > 0 ? level.hand : null);
    }
  }
});

test("every call solves a level under its rules, also after a message or JSON", () => {
  const solver = zuma.createSolver();
  for (const made of RULES.flatMap(generate)) {
    const { chain, hand, matchLength, window, discard } = made;
    const supply = window > 0 ? { queue: hand, window, discard } : hand;
    for (const call of ["solve", "moves", "grade", "measure"]) {
      assert.deepEqual(zuma[call](made), zuma[call](chain, supply, { matchLength }));
    }
    for (const level of [made, structuredClone(made), JSON.parse(JSON.stringify(made)), { ...made, name: "Moat" }]) {
      solver.setLevel(level);
      const reports = [solver.solve(), zuma.solve(level), zuma.solve(chain, level), zuma.solve(level, { matchLength })];
      for (const { outcome, shots } of reports) assert.deepEqual([outcome, shots], ["optimal", made.par]);
    }
  }
});

test("a level takes options, and lends its balls and rules to another chain", () => {
  assert.equal(zuma.solve(HAND_LEVEL, { workLimit: 1 }).stop, "workLimit");
  assert.equal(zuma.solve("RR", { ...HAND_LEVEL, hand: "R2" }).shots, 2);
  const { chain, queue } = QUEUE_LEVEL;
  assert.deepEqual(
    zuma.advise(chain, QUEUE_LEVEL),
    zuma.advise(chain, { queue, window: 2, discard: true }, { matchLength: 4 }),
  );
});

test("a call that would drop or overrule a level's rules is refused", () => {
  const { chain, hand, par } = QUEUE_LEVEL;
  for (const [message, call] of [
    [/3 in the options, but 4 in the level/, () => zuma.solve(QUEUE_LEVEL, { matchLength: 3 })],
    [/5 in the options, but 4 in the level/, () => zuma.solve(chain, HAND_LEVEL, { matchLength: 5 })],
    [/cascade is off in the options, but joined in the level/, () => zuma.solve(HAND_LEVEL, { cascade: "off" })],
    [/radius is 1 in the options, but 3 in the level/, () => zuma.solve(HAND_LEVEL, { radius: 1n })],
    [/"chain" in the options/, () => zuma.solve(chain, hand, QUEUE_LEVEL)],
    [/"chain" in the rules of the queue/, () => zuma.createSolver().setQueue(hand, QUEUE_LEVEL)],
    [/the options is "/, () => zuma.solve(QUEUE_LEVEL, hand)],
    [/no third/, () => zuma.solve(QUEUE_LEVEL, undefined, { goal: "bestEffort" })],
    [/the level's matchLength is undefined/, () => zuma.solve({ chain, hand, par })],
    [/the supply is null/, () => zuma.solve(chain, HAND_LEVEL.queue)],
  ]) {
    assert.throws(call, message);
  }
});

test("a refused level changes nothing, and an accepted one keeps the other options", () => {
  const solver = zuma.createSolver({ goal: "bestEffort" });
  solver.setChain("RRYYR");
  solver.setHand("Y");
  solver.setMask([true, false, false, false, false, false]);
  const before = solver.solve();
  for (const [message, level] of [
    [/'X'/, { ...HAND_LEVEL, chain: "RX" }],
    [/'X'/, { ...HAND_LEVEL, hand: "X" }],
    [/break/, { ...QUEUE_LEVEL, hand: "R/Y", queue: "R/Y" }],
    [/6/, { ...HAND_LEVEL, matchLength: 6 }],
    [/window/, { ...QUEUE_LEVEL, window: 5 }],
    [/the level's cascade is "on"/, { ...HAND_LEVEL, cascade: "on" }],
    [/radius is 9/, { ...HAND_LEVEL, radius: 9 }],
    [/window 0/, { ...QUEUE_LEVEL, window: 0 }],
    [/no queue/, { ...HAND_LEVEL, window: 1 }],
    [/no queue/, { ...HAND_LEVEL, discard: true }],
    [/differs from its queue/, { ...QUEUE_LEVEL, hand: "R" }],
    [/"goal" is no part of a level/, { ...HAND_LEVEL, goal: "clear" }],
    [/the mask has 1 entries/, { ...HAND_LEVEL, mask: [true] }],
    [/the level is undefined/, undefined],
  ]) {
    assert.throws(() => solver.setLevel(level), message);
    assert.deepEqual(solver.solve(), before);
  }
  solver.setLevel({ ...HAND_LEVEL, chain: "RRRB", hand: "R" });
  assert.equal(solver.solve().ballsLeft, 1);
});

test("a level that names no cascade or radius has the defaults, whatever the solver had", () => {
  const solver = zuma.createSolver({ cascade: "off", radius: 0 });
  const level = { chain: "RRYBGWPOCR", hand: "!", queue: "!", matchLength: 3, window: 1, discard: false };
  solver.setLevel(level);
  assert.equal(solver.solve().shots, 1);
  assert.equal(zuma.solve({ ...level, cascade: "off" }).outcome, "impossible");
  assert.equal(zuma.solve({ ...level, radius: 2 }).outcome, "impossible");
});

test("levels keep the rules of their own recipe when a later one is refused", () => {
  const solver = zuma.createSolver();
  solver.startGenerating({ length: 10, matchLength: 4, window: 2 });
  solver.step();
  const levels = solver.levels();
  solver.setOptions({ matchLength: 5 });
  assert.throws(() => solver.startGenerating({ window: 1 }), { status: "badOption" });
  assert.deepEqual(solver.levels(), levels);
  assert.deepEqual(zuma.createSolver().levels(), []);
});

test("the levels of an unmet recipe have their rules", () => {
  const rules = { matchLength: 4, window: 2, discard: true };
  assert.throws(
    () => zuma.generate({ length: 4, colors: 2, count: 99, ...rules }),
    ({ status, levels }) => {
      for (const level of levels) assert.deepEqual([rulesOf(level), zuma.solve(level).shots], [rules, level.par]);
      return status === "unmetRecipe" && levels.length > 0;
    },
  );
});

test("a recipe and options that disagree on the match length are refused", () => {
  for (const [recipe, options] of [
    [undefined, 4],
    [3, 4],
    [5, 4],
    [4, 3],
  ]) {
    const message = new RegExp(`${options} in the options, but ${recipe ?? 3} in the recipe`);
    const call = () => zuma.generate({ matchLength: recipe }, { matchLength: options });
    assert.throws(call, { status: "badOption", message });
  }
  const rules = { matchLength: 4 };
  assert.deepEqual(zuma.generate(rules, rules), zuma.generate(rules));
});
