// A script written against the JavaScript package of release 1.2. It uses all that this release added, and must pass
// unchanged with every later release. It relies only on what 1.2 promises, so never edit it.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import * as api from "zuma-solver";
import * as browser from "zuma-solver/browser";
import * as inline from "zuma-solver/inline";

/** A record may have more fields than are wanted. */
function expect(found, wanted) {
  assert.deepEqual(Object.fromEntries(Object.keys(wanted).map((key) => [key, found[key]])), wanted);
}

const [RED, YELLOW, BLUE, GREEN, WHITE] = [0, 1, 2, 3, 4];
const PACK = `name,chain,hand,par,match,cascade,radius,window,discard,mask,room,feed,coming,recoil,our tune
'=Я,RRR!YB/?,R!~,3,4,either,1,2,yes,0..1 7,12 none,4.5 unknown,90 unknown,6 0,calm
Bad,RR,R,,,sideways,,,,,,,,,
`;

const zuma = await api.load();
assert(zuma.version >= 1_002_000);
expect(api, { WILD: 9, BLAST: 10, SWEEP: 11, BOMB: 16, MAX_KINDS: 12, MAX_PATH_POINTS: 65536, MAX_FLYING_BALLS: 64 });

// The entries, and the sources of the module.
const require = createRequire(import.meta.url);
const wasm = pathToFileURL(require.resolve("zuma-solver/zuma.wasm"));
const bytes = await readFile(wasm);
const script = await readFile(new URL("script/zuma.js", wasm), "utf8");
const globals = { performance, TextDecoder, TextEncoder, URL, Response };
for (const load of [
  () => inline.load(),
  () => require("zuma-solver").load(),
  () => require("zuma-solver/inline").load(),
  () => runInNewContext(`${script}\nZumaSolver`, globals).load(),
  () => browser.load(wasm),
  () => browser.load(new Response(bytes)),
  () => browser.load(WebAssembly.compile(bytes)),
]) {
  assert.equal((await load()).solve("RRWWRRBBRR", "WB").shots, 2);
}

// Cascades.
const left = { joined: "RRRB/RBBB/", off: "RRRB/RBBB/RRR", front: "B/RBBB/", back: "RRRB/R/", either: "B/R/" };
for (const [cascade, chain] of Object.entries(left)) {
  assert.equal(zuma.closeGaps("RRRB/RBBB/RRR", [11, 3, 6], { cascade }).chain, chain);
}
const solver = zuma.createSolver({ radius: 1 });
const closed = solver.closeGaps([RED, RED, RED, BLUE], [1]);
assert.deepEqual([closed.chain, closed.events[0].depth], [[BLUE], 1]);

// Special balls.
assert.deepEqual(zuma.parseQueue("R!?~"), [RED, api.BLAST, api.WILD, api.SWEEP]);
assert.deepEqual([zuma.parseBalls("Y!"), zuma.parseHand("?").length], [[YELLOW + api.BOMB], api.MAX_KINDS]);
assert.equal(zuma.solve("RYBGWPO", "!*", { radius: 1 }).shots, 3);
solver.setChain("GGRR!YG");
solver.setHand("R");
expect(solver.playShot({ slot: 2, color: RED })[2], { kind: "blast", color: api.BLAST, depth: 0 });
expect(zuma.applyShot("RRBRBRR", { slot: 2, color: api.SWEEP }).events[0], { kind: "sweep", color: BLUE });

// The next position.
solver.setChain("RRYYBB");
solver.setHand("RYB");
solver.playShot(solver.solve().hint);
solver.start();
expect(solver.step({ work: 1 }), { outcome: "optimal", shots: 2, aims: 0, aim: null });

// The feed and the odds.
const feed = { perShot: 0.5, coming: 0, recoil: 6 };
const wilds = (perCent) => [...Array(api.WILD).fill(0), perCent];
assert.equal(zuma.advise("RRYYR", "BY", { feed: [feed], odds: wilds(5) }).hint.color, YELLOW);
assert.throws(() => zuma.advise("RRYYR", "BY", { feed: [feed, feed] }), { status: "badOption" });
assert.throws(() => solver.setOdds(wilds(101)), { status: "badOption" });
solver.setFeed([feed]);
assert.throws(() => solver.setFeed([feed, feed]), { status: "badOption" });

// A shooter that turns.
const line = [0, 600].map((x) => ({ x, y: 200, along: x }));
const paths = [...line, ...line.map((point) => ({ ...point, y: -200, track: 1, isHidden: true }))];
const balls = [
  { color: BLUE, along: 400 },
  ...zuma.parseBalls("RRYYR").map((color, i) => ({ color, along: 240 - 20 * i })),
  { color: BLUE, along: 400, track: 1, isPopping: true },
  { color: GREEN, along: 300, track: 1 },
  ...[200, 180, 160].map((along) => ({ color: WHITE, along, track: 1, isJoining: along === 160 })),
];
const flying = [{ color: BLUE, x: 300, y: 100, vx: 900, vy: 900 }];
const shooter = { x: 170, y: 10, speed: 1000, ballSize: 20, shotSize: 10, muzzle: 30, delay: 0.25, steadiness: 0 };
assert.throws(() => solver.setPaths([line[1], line[0]]), { status: "badGeometry" });
solver.setPaths(paths);
solver.setField(shooter, balls, flying);
solver.start("view");
assert.equal(solver.view(), null);
const [ready, view, aims] = [solver.step().aims, solver.view(), solver.aims()];
assert(zuma.formatBalls(view.chain) === "BBRRYYR/G" && view.mask[9] === false && view.room[1] > 0);
assert(ready === aims.length && ready === view.mask.filter(Boolean).length + 1);
expect(aims.at(-1), { slot: api.DISCARD, ball: null });
for (const task of ["solve", "moves", "grade", "measure"]) {
  const { aim } = zuma[task]({ paths, shooter, balls, flying }, { queue: "YBGG", window: 1 });
  assert(aim.slot >= 4 && aim.slot <= 6);
  expect(aim, { x: 170, y: 10, isInFront: aim.slot === aim.ball + 1 });
  const way = 30 + 1000 * (aim.time - 0.25);
  assert(aim.tolerance > 0 && Math.hypot(170 + way * aim.dx - aim.hitX, 10 + way * aim.dy - aim.hitY) < 2);
  assert(Math.abs(Math.hypot(aim.hitX - balls[aim.ball].along, aim.hitY - 200) - 15) < 2);
}
assert(zuma.advise({ paths, shooter, balls, flying }, "YB").aim.tolerance > 0);

// A shooter that slides.
const sliding = { speed: 200, ballSize: 20, slideX: 600, slideY: 0, dx: 0, dy: 2 };
for (const motion of [{ speed: 100 }, { futureTime: 1, futureAlong: 200 }]) {
  const { aim } = zuma.solve({ paths: line, shooter: sliding, balls: [{ color: RED, along: 100, ...motion }] }, "RR");
  assert(Math.abs(aim.x - 100 - 100 * aim.time) < 22 && Math.abs(aim.time - 0.95) < 0.1);
}

// Packs.
const { levels, problems } = zuma.readPack(new TextEncoder().encode(PACK));
const errors = problems.filter((problem) => problem.isError);
assert(levels.length === 1 && errors.length === 1 && problems.length > 1 && errors[0].message.length > 0);
expect(errors[0], { line: 3, column: 6 });
const [level] = levels;
expect(level, { name: "=Я", line: 2, par: 3, chain: "RRR!YB/?", hand: "R!~", queue: "R!~" });
expect(level, { matchLength: 4, cascade: "either", radius: 1, window: 2, discard: true, room: [12, api.UNLIMITED] });
expect(level, { mask: [true, true, false, false, false, false, false, true], others: { "our tune": "calm" } });
expect(level.feed[0], { perShot: 4.5, coming: 90, recoil: 6 });
expect(level.feed[1], { perShot: null, coming: null, recoil: 0 });
assert.deepEqual(zuma.readPack(zuma.writePack(levels)).levels, levels);
solver.setLevel(level);
assert(solver.solve().shots === 3 && zuma.solve(level.chain, level).shots === 3 && zuma.advise(level.chain, level).hint);
for (const task of ["solve", "moves", "grade", "measure"]) assert.equal(zuma[task](level).shots, 3);
solver.free();

// A level that a game has stored, with only the fields that it must have.
const stored = { chain: "RRY", hand: "R", queue: null, matchLength: 3, window: 0, discard: false };
const [mirrored, other] = zuma.readPack("BGG G\nBGG B\n").levels;
assert(zuma.canonical(stored) === zuma.canonical(mirrored) && zuma.canonical(stored) !== zuma.canonical(other));

// Recipes.
for (const [cascade, special, chain, hand, par] of [
  ["off", "blast", "RRBBYBRRYYBB", "RYB!", 4],
  ["back", "sweep", "YYYYBRRRRBRR", "Y~", 2],
  ["front", "none", "YYYYBRRRRBRR", "R2B", 3],
  ["either", "wild", "YYYYBRRRRYRB", "YB?", 3],
]) {
  const [made] = zuma.generate({ seed: 7, length: 12, colors: 3, cascade, radius: 1, special }).levels;
  expect(made, { chain, par, cascade, radius: 1, queue: null });
  assert.deepEqual([zuma.parseHand(made.hand), zuma.solve(made).shots], [zuma.parseHand(hand), par]);
}
