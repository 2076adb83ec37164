// Reading and writing packs, against the real command-line tool.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import Papa from "papaparse";
import { check } from "./cli.js";
import { source } from "./source.js";

const { readPack } = await source("pack/read");
const { writePack } = await source("pack/write");
const { cellsOf, levelOf } = await source("level/cells");
const { levelOfQuery } = await source("level/link");

const read = (content) => readPack(new TextDecoder().decode(Buffer.from(content)), "UTF-8");
const namesIn = ({ levels }) => levels.map((level) => level.name);

const NAMES = [
  "=1+1",
  "+1",
  "-1",
  "-",
  "@SUM(A1)",
  " =1",
  "＝1",
  "'=quoted",
  "'tis",
  "#boss",
  "# remark",
  'a "b", c; d',
  "x,RRYY,RY,2",
  "<b>bold</b>",
  "chain",
  "Первый 🐢",
];

const NAMED = writePack(NAMES.map((name, i) => ({ level: levelOf({ name, chain: `R${i + 2}`, hand: "R" }), par: 1 })));

test("every name survives a save and an open", () => {
  const reading = read(NAMED);
  assert.deepEqual(reading.problems, []);
  assert.deepEqual(namesIn(reading), NAMES);
});

test("no name hides or breaks its row for zuma-cli", () => {
  assert.equal(check(NAMED).length, NAMES.length);
});

test("a name with line breaks becomes one line, so that it cannot pass for a row", () => {
  const level = levelOf({ name: "a\r\nb,RRYY,RY,2\n# c", chain: "RR", hand: "R" });
  assert.deepEqual(
    check(writePack([{ level, par: 1 }])).map(({ name }) => name),
    ["a b,RRYY,RY,2 # c"],
  );
});

test("no saved name starts a formula", () => {
  const saved = Papa.parse(NAMED.trim(), { header: true }).data.map((row) => row.name);
  assert.equal(saved.length, NAMES.length);
  assert.deepEqual(
    saved.filter((name) => /^\s*[=+\-@＝]./.test(name)),
    [],
  );
});

test("the tour reads without a problem, and passes the check", () => {
  const tour = readFileSync(new URL("../src/library/tour.csv", import.meta.url));
  const { levels, problems } = read(tour);
  assert.deepEqual(problems, []);
  assert.equal(check(tour).length, levels.length);
});

test("a bad row is named by its line and cause, and the others stay", () => {
  const lines = [
    '# A comment, with a " in it',
    "name,chain,hand,window,mask,Notes",
    '"Two\nlines",RR,R',
    "",
    "Letter,RRX,R",
    '"Open,RR,R',
    "Kept,YY,Y",
    "#boss,RR,R",
    "Window,RR,R,9",
    "Mask,RR,R,,7",
    "Wide,RR,R,,,,more",
    "Short,RR",
    "Last,BB,B",
  ];
  const reading = read(lines.join("\r\n"));
  assert.deepEqual(namesIn(reading), ["Two lines", "Kept", "Last"]);
  const causes = [
    /^Line 2: .*ignored: notes/,
    /^Line 6: the chain.*'X'/,
    /^Line 7: a quote is not closed/,
    /^Line 9: .*comment/,
    /^Line 10: .*window/,
    /^Line 11: the mask: the last slot is 2/,
    /^Line 12: the row has 7 cells/,
    /^Line 13: the hand is missing/,
  ];
  assert.equal(reading.problems.length, causes.length, reading.problems.join("\n"));
  for (const [i, cause] of causes.entries()) assert.match(reading.problems[i], cause);
});

test("a level under rules that the page does not play is left out with the cause", () => {
  const lines = [
    "name,chain,hand,window,Cascade,radius",
    "Plain,RR,R,,Joined,3.0",
    "Off,RRYYR,Y,,off,",
    "Wide,RR,R,,-,2",
    "Wild,R?,R,,,",
    "Bomb,RR!,R,,,",
    "Sweep,RR,~,,,",
    "Blast,RR,R!,1,,",
  ];
  const reading = read(lines.join("\n"));
  assert.deepEqual(namesIn(reading), ["Plain"]);
  const causes = ['cascade is "off"', 'radius is "2"', 'chain: "?"', 'chain: "!"', 'hand: "~"', 'hand: "!"'];
  assert.equal(reading.problems.length, causes.length, reading.problems.join("\n"));
  for (const [i, cause] of causes.entries()) assert.ok(reading.problems[i].startsWith(`Line ${i + 3}: the ${cause}`));
  assert.throws(() => levelOfQuery("chain=RRYYR&hand=Y&cascade=off&v=1"), /plays only joined/);
});

test("semicolons, tabs, spaces, Excel's separator line and a table with no header are read", () => {
  for (const text of [
    "sep=;\r\nHand;Board\nry;r2y2",
    "chain\thand\nRRYY\tRY",
    "chain  hand\nRRYY   RY",
    "RRYY RY\n# end",
  ]) {
    const { levels, problems } = read(text);
    assert.deepEqual([problems, levels.map(cellsOf)], [[], [cellsOf(levelOf({ chain: "RRYY", hand: "RY" }))]], text);
  }
});

test("a file that is no pack is refused with the cause", () => {
  assert.throws(() => read("\n"), /empty/);
  assert.throws(() => read("name,balls,hand\nA,RR,R"), /no header names/);
});

test("a pack past the page's limit keeps its first rows, and says where it was cut", () => {
  const { levels, problems } = read(`chain,hand\n${"RR,R\n".repeat(1500)}`);
  assert.equal(levels.length, 1000);
  assert.match(problems.join(), /^Line 1002: the rest is left out[^:]*$/);
});
