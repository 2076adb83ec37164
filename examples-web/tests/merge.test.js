// Undoing one step among others, and among another tab's changes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { source } from "./source.js";

const { levelOf } = await source("level/cells");
const { mergePacks } = await source("library/merge");
const { zuma } = await source("solver/zuma");

/** One pack, from text such as "a:RR b:YY", where a level's id is the first letter of its name. */
function packs(text) {
  const levels = text.split(" ").map((word) => {
    const [name, chain = "R"] = word.split(":");
    return { ...levelOf({ name, chain, hand: "R" }), id: name[0] };
  });
  return [{ id: "pack", name: "Pack", levels }];
}

const described = ([{ levels }]) => levels.map(({ name, chain }) => `${name}:${zuma.formatBalls(chain)}`);

const CASES = {
  "a deleted level comes back in its place": ["a b c", "a c", "a:Y c d", "a:Y b c d"],
  "an added level goes": ["a", "a b", "a b c", "a c"],
  "an added level stays if it has been edited since": ["a", "a b", "a b:Y", "a b:Y"],
  "an edit is undone, and a later new name stays": ["a:R", "a:Y", "also:Y", "also:R"],
  "an edit stays if another has been made on top of it": ["a:R", "a:Y", "a:B", "a:B"],
  "an edit does not bring back a level that has been deleted": ["a:R b", "a:Y b", "b", "b"],
  "a move is undone around a new level": ["a b c", "b a c", "b a d c", "a b d c"],
  "a pack keeps its last level": ["a", "a b", "b", "b"],
};

for (const [fact, texts] of Object.entries(CASES)) {
  test(`in an undo, ${fact}`, () => {
    const [before, after, now, expected] = texts.map(packs);
    assert.deepEqual(described(mergePacks(now, after, before)), described(expected));
  });
}
