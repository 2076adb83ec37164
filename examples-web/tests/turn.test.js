// The puzzle's turns and its tour, without a browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { BLAST, DISCARD, SWEEP, WILD } from "zuma-solver";
import { source } from "./source.js";

const { colorOf, hasBomb } = await source("art/looks");
const { pose } = await source("level/level");
const { readPack } = await source("library/packs");
const { durationOf, momentOf } = await source("puzzle/replay");
const { colorsOf, isCleared, play, slotsOf } = await source("puzzle/turn");
const { Follower } = await source("solver/follower");
const { zuma } = await source("solver/zuma");

const tour = readPack(readFileSync(new URL("../src/library/tour.csv", import.meta.url), "utf8")).levels;

function parOf(level) {
  const solver = zuma.createSolver();
  pose(solver, level);
  const { outcome, shots } = solver.solve();
  assert.match(outcome, /optimal|impossible/);
  return shots;
}

test("for each rule, the tour has a level whose par depends on it", () => {
  const withoutBall = (ball) => (level) =>
    level.stock.counts?.[ball] && { stock: { ...level.stock, counts: level.stock.counts.with(ball, 0) } };
  const withoutCascade = (cascade) => (level) => level.cascade === cascade && { cascade: "joined" };
  const removals = {
    ...Object.fromEntries(["off", "front", "back", "either"].map((cascade) => [cascade, withoutCascade(cascade)])),
    wild: withoutBall(WILD),
    blast: withoutBall(BLAST),
    sweep: withoutBall(SWEEP),
    bomb: ({ chain }) => chain.some(hasBomb) && { chain: chain.map(colorOf) },
    radius: ({ radius }) => radius !== 3 && { radius: 3 },
  };
  for (const [rule, remove] of Object.entries(removals)) {
    assert.ok(
      tour.some((level) => remove(level) && parOf(level) !== parOf({ ...level, ...remove(level) })),
      rule,
    );
  }
});

test("the board offers just the library's moves, and each one's motion ends in the library's chain", () => {
  const solver = zuma.createSolver();
  for (const level of tour.filter(({ chain }) => chain.length < 30)) {
    pose(solver, level);
    solver.start("moves");
    solver.step();
    const shots = solver.moves().flatMap(({ shot }) => (shot.slot === DISCARD ? [] : [[shot.color, shot.slot]]));
    const offered = colorsOf(level.stock).flatMap((color) => slotsOf(level, color).map((slot) => [color, slot]));
    assert.deepEqual(offered.toSorted(), shots.toSorted(), level.name);
    for (const shot of offered) {
      const turn = play(level, ...shot);
      const shown = momentOf(turn, durationOf(turn)).balls.map(({ ball }) => ball);
      assert.deepEqual(shown, turn.after.chain, `${level.name}: ${shot}`);
    }
  }
});

test("after a hint's shot, the solver has the rest of its answer before it does any work", () => {
  const follower = new Follower(zuma.createSolver());
  let position = tour.find(({ name }) => name === "Garden path");
  follower.goTo(position);
  let report = follower.solver.solve();
  for (let left = report.shots - 1; left > 0; left--) {
    const turn = play(position, report.hint.color, report.hint.slot);
    position = turn.after;
    follower.goTo(position, turn);
    follower.solver.start("moves");
    report = follower.solver.step({ work: 1 });
    assert.deepEqual([report.outcome, report.shots], ["optimal", left]);
  }
  assert.ok(isCleared(play(position, report.hint.color, report.hint.slot).after));
});
