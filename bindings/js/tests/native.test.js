// The package gives what the native zuma-cli gives, down to the work counts. ZUMA_CLI names that program.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { DISCARD, load } from "zuma-solver";
import { readCases } from "./cases.js";

const zuma = await load();

function native(words, input = "") {
  const printed = execFileSync(process.env.ZUMA_CLI, `${words} --json`.split(" "), { encoding: "utf8", input });
  return printed.trimEnd().split("\n").map(JSON.parse);
}

function fromJson({ slot, color, window_index }) {
  return { slot: slot ?? DISCARD, color: zuma.parseBalls(color)[0], windowIndex: window_index ?? 0 };
}

function assertSamePlans(cases, flags) {
  const lines = cases.map(({ chain, supply }) => `${chain} ${supply.queue ?? supply}\n`);
  const wanted = native(`solve --file - ${flags}`, lines.join(""));
  for (const [i, { chain, supply, options }] of cases.entries()) {
    const { plan, work } = zuma.solve(chain, supply, options);
    assert.deepEqual([plan, work], [(wanted[i].plan ?? []).map(fromJson), wanted[i].work], lines[i]);
  }
  assert.ok(cases.length > 0);
}

test("plans and work counts with hands are the native ones", () => {
  assertSamePlans(readCases("long"), "--match 3");
});

test("plans and work counts with queues are the native ones", () => {
  const isArcade = ({ supply, options }) => supply.window === 2 && supply.discard && options.matchLength === 3;
  assertSamePlans(readCases("queue").filter(isArcade), "--window 2 --discard");
});

test("advice with every setting is the native one", () => {
  const chain = "RRYBBYGRYYB/GGRBYYRB";
  const flags = "--window 3 --discard --mask 2..15 --room 300,2 --odds RY700G20 --effort 300000 --match 4";
  const [wanted] = native(`advise ${chain} RBG ${flags}`);
  const mask = Array.from({ length: chain.length + 1 }, (_, slot) => slot >= 2 && slot <= 15);
  const options = { mask, room: [300, 2], odds: [1, 700, 0, 20], effort: 300_000, matchLength: 4 };
  const { hint, work, scores } = zuma.advise(chain, { queue: "RBG", window: 3, discard: true }, options);
  assert.deepEqual([hint, work], [fromJson(wanted.hint), wanted.work]);
  assert.deepEqual(
    scores.map(({ shot }) => shot),
    wanted.moves.map(fromJson),
  );
  // The tool prints three decimals.
  for (const [i, { score }] of scores.entries()) assert.ok(Math.abs(score - wanted.moves[i].score) < 0.001);
});

function assertSameLevels(recipe, flags) {
  const wanted = native(`generate ${flags}`);
  // The tool writes each ball of a hand.
  const parse = (balls) => (recipe.window ? zuma.parseBalls(balls) : zuma.parseHand(balls));
  const essence = ({ chain, hand, par }) => [chain, parse(hand), par];
  assert.deepEqual(zuma.generate(recipe).levels.map(essence), wanted.map(essence));
}

test("levels with every setting of version 1 are the native ones", () => {
  const shape = { length: 14, colors: 3, matchLength: 4, longestRun: 5, grade: "beside" };
  assertSameLevels(
    { seed: 2n ** 64n - 2n, offset: 5, count: 3, minPar: 4, maxPar: 9, slack: 2, ...shape },
    "--seed 18446744073709551614 --offset 5 --count 3 --par 4..9 --slack 2 " +
      "--length 14 --colors 3 --match 4 --longest-run 5 --grade beside",
  );
});
