// What is JavaScript's own about packs. The table of calls has the rest.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "zuma-solver";

const zuma = await load();

test("bytes are read as UTF-8, and a row that is not is an error", () => {
  const bytes = Buffer.from("xxname,chain,hand\n\xe9,RR,R\n\xc3\xa9,RR,R", "latin1").subarray(2);
  const { levels, problems } = zuma.readPack(bytes);
  assert.deepEqual([levels.length, levels[0].name], [1, "é"]);
  assert.deepEqual([problems.length, problems[0].line, problems[0].isError], [1, 2, true]);
  assert.throws(() => zuma.readPack(bytes.buffer), TypeError);
});

test("a call on a level applies its mask, room and feed, and one on another chain does not", () => {
  const [level] = structuredClone(zuma.readPack("chain,hand,window,mask,room,feed\nRRYYR,Y,1,0..1,2,4.5").levels);
  assert.equal(zuma.solve(level).outcome, "impossible");
  assert.equal(zuma.solve("YY", level).shots, 1);
  const { chain, mask, room, feed } = level;
  assert.deepEqual(zuma.advise(chain, level), zuma.advise(chain, { queue: "Y" }, { mask, room, feed }));
  assert.notDeepEqual(zuma.advise(chain, level), zuma.advise(chain, { queue: "Y" }, { mask }));
});

test("other columns keep their order and their empty cells", () => {
  const text = 'name,chain,hand,par,zone,__proto__,art\nA,RR,R,1,,x,"a, b"\nB,R,RR,,100%,,\n';
  assert.equal(zuma.writePack(zuma.readPack(text).levels), text);
});

test("a level that cannot be written is refused with its position", () => {
  const [level] = zuma.readPack("RR R").levels;
  for (const change of [{ chain: "RX" }, { par: -2 }, { others: { mask: "0" } }, { name: "a,RR,R\nb" }]) {
    assert.throws(() => zuma.writePack([level, { ...level, ...change }]), /\(at position 1\)$/);
  }
  assert.throws(() => zuma.writePack([{ ...level, name: 7 }]), TypeError);
});
