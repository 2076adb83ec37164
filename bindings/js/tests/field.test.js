// Fields, as far as they are JavaScript's own. The table of calls holds their geometry.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load, UNLIMITED } from "zuma-solver";

const zuma = await load();
const paths = [0, 2000].map((x) => ({ x, y: 200, along: x }));
const shooter = { speed: 1000, ballSize: 20, slideX: 2000, dy: 1 };
const ball = { color: 0, along: 100 };

/** Touching balls, of which the first is at x = 300. */
const rowOf = (chain) => zuma.parseBalls(chain).map((color, i) => ({ color, along: 300 - 20 * i, speed: 10 }));

function onTheLine() {
  const solver = zuma.createSolver();
  solver.setPaths(paths);
  solver.setField(shooter, []);
  return solver;
}

test("advice on a field is the same in one call as in steps", () => {
  const field = { paths, shooter, balls: rowOf("RRYBBYGRYYB"), flying: [{ color: 3, x: 251, y: 99, vx: 0, vy: 900 }] };
  const options = { room: [4], odds: [1, 5], feed: [{ perShot: 3, coming: 12, recoil: 6 }] };
  const solver = onTheLine();
  solver.setField(shooter, field.balls, field.flying);
  solver.setQueue("RB", { window: 2 });
  solver.setRoom(options.room);
  solver.setOdds(options.odds);
  solver.setFeed(options.feed);
  solver.start("advise");
  let report = solver.step({ work: 1000 });
  assert.deepEqual([report.stop, report.aim, solver.view()], ["paused", null, null]);
  while (report.stop === "paused") report = solver.step({ work: 20_000 });
  assert.deepEqual(zuma.advise(field, "RB", options), { ...report, scores: solver.scores() });
  assert.ok(report.aim.tolerance > 0 && solver.view().chain.length === 12);
});

test("one call remembers no hint, and a solver does", () => {
  const steady = { ...shooter, steadiness: 10 };
  const solver = onTheLine();
  solver.setQueue("R");
  const slots = ["YGWB", "YGWBPRRPP"].map(rowOf).map((balls) => {
    solver.setField(steady, balls);
    return [solver.advise(), zuma.advise({ paths, shooter: steady, balls }, "R")].map(({ aim }) => aim.slot);
  });
  const [kept, fresh] = slots[1];
  assert.deepEqual([kept, fresh], [slots[0][0], 6]);
});

test("an exact task takes a field too, and its view is a position for any call", () => {
  const field = { paths, shooter, balls: rowOf("RRYYR") };
  const { shots, aim, plan } = zuma.solve(field, "Y");
  assert.deepEqual([shots, aim.slot], [1, 3]);
  const solver = onTheLine();
  solver.setField(shooter, field.balls);
  solver.start("view");
  solver.step();
  const { chain, mask } = structuredClone(solver.view());
  assert.deepEqual(zuma.solve(chain, "Y", { mask }).plan, plan);
});

test("a feed that is not known is null or left out", () => {
  const scoresWith = (feed) => zuma.advise("RRYBBYGRYYB", "RB", { room: [6], feed }).scores;
  const wanted = scoresWith([{ perShot: -1, coming: UNLIMITED }]);
  for (const feed of [[{}], [{ perShot: null, coming: null }]]) assert.deepEqual(scoresWith(feed), wanted);
});

test("closing gaps gives text for text, and leaves an array alone", () => {
  const chain = [2, 0, 0, 0];
  assert.deepEqual([zuma.closeGaps(chain, Uint32Array.of(2)).chain, chain.length], [[2], 4]);
  assert.deepEqual(
    [3, 4].map((matchLength) => zuma.closeGaps("BRRR", [2], { matchLength }).chain),
    ["B", "BRRR"],
  );
});

test("a number that no float holds reaches the library", () => {
  const solver = onTheLine();
  for (const bad of [Number.NaN, Number.NEGATIVE_INFINITY, 1e300]) {
    for (const [status, message, call] of [
      ["badGeometry", /muzzle/, () => solver.setField({ ...shooter, muzzle: bad }, [])],
      ["badGeometry", /along.*position 1/, () => solver.setField(shooter, [ball, { color: 0, along: bad }])],
      ["badGeometry", /vy/, () => solver.setField(shooter, [], [{ color: 0, x: 0, y: 0, vx: 0, vy: bad }])],
      ["badGeometry", /path point/, () => solver.setPaths([{ x: bad, y: 0, along: 0 }])],
      ["badOption", /position 0/, () => solver.setFeed([{ perShot: bad }])],
    ]) {
      assert.throws(call, { status, message });
    }
  }
});

test("a wrong type, a misspelt name or a number that would wrap is refused with its place", () => {
  const solver = onTheLine();
  const withBall = (other) => () => solver.setField(shooter, [ball, other]);
  for (const [name, message, call] of [
    ["TypeError", /the shooter is an array/, () => solver.setField([ball], [])],
    ["TypeError", /"ball_size" in the shooter/, () => solver.setField({ ball_size: 20 }, [])],
    ["TypeError", /the list of balls is undefined/, () => solver.setField(shooter)],
    ["TypeError", /the list of flying balls is null/, () => solver.setField(shooter, [], null)],
    ["TypeError", /the track ball is 3.*position 1/, withBall(3)],
    ["TypeError", /along is undefined.*position 1/, withBall({ color: 0 })],
    ["TypeError", /speed is "5"/, withBall({ ...ball, speed: "5" })],
    ["TypeError", /isPopping is 1/, withBall({ ...ball, isPopping: 1 })],
    ["TypeError", /"sped" in the track ball/, withBall({ ...ball, sped: 1 })],
    ["TypeError", /the path point is an array/, () => solver.setPaths([[0, 0, 0]])],
    ["TypeError", /coming is 0.5/, () => solver.setFeed([{ coming: 0.5 }])],
    ["TypeError", /"path" in the field/, () => zuma.advise({ path: paths, shooter, balls: [] }, "R")],
    ["TypeError", /entry 0 of the gaps is 0.5/, () => solver.closeGaps("RR", [0.5])],
    ["ZumaError", /color is 4294967296.*position 1/, withBall({ ...ball, color: 2 ** 32 })],
    ["ZumaError", /mask/, () => zuma.advise({ paths, shooter, balls: [] }, "R", { mask: [true] })],
  ]) {
    assert.throws(call, { name, message });
  }
});
