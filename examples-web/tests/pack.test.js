// Opening and saving packs, against the real command-line tool.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { check } from "./cli.js";
import { source } from "./source.js";

const { readPack } = await source("library/packs");
const { cellsOf, levelOf } = await source("level/cells");
const { toLibrary } = await source("level/convert");
const { levelOfQuery, queryOf } = await source("level/link");
const { zuma } = await source("solver/zuma");

const namesIn = ({ levels }) => levels.map((level) => level.name);

test("every name survives a save and an open, here and in zuma-cli", () => {
  const names = [
    "=1+1",
    "-",
    " =1",
    "'=quoted",
    "#boss",
    "# 2",
    'a "b", c; d',
    "x,RRYY,RY,2",
    "chain",
    "two\r\nlines",
    "Первый 🐢",
  ];
  const saved = zuma.writePack(names.map((name, i) => toLibrary(levelOf({ name, chain: `R${i + 2}`, hand: "R" }))));
  const reading = readPack(saved);
  assert.deepEqual([reading.problems, namesIn(reading), namesIn({ levels: check(saved) })], [[], names, names]);
});

test("the tour reads without a problem, and passes the check", () => {
  const tour = readFileSync(new URL("../src/library/tour.csv", import.meta.url), "utf8");
  const { levels, problems } = readPack(tour);
  assert.deepEqual(problems, []);
  assert.equal(check(tour).length, levels.length);
});

test("each faulty pack has the levels and the bad lines that zuma-cli finds", () => {
  const folder = new URL("../../tests/cli/packs/faults/", import.meta.url);
  for (const file of readdirSync(folder)) {
    const input = readFileSync(new URL(file, folder));
    const { stdout } = spawnSync(process.env.ZUMA_CLI, ["check", "--json", "-"], { input, encoding: "utf8" });
    const rows = stdout.trim().split("\n").map(JSON.parse);
    const reading = readPack(input);
    assert.deepEqual(namesIn(reading), namesIn({ levels: rows.filter((row) => !row.error) }), file);
    assert.deepEqual(
      reading.problems.map((problem) => problem.split(":")[0]),
      rows.filter((row) => row.error).map(({ line }) => `Line ${line}`),
      file,
    );
  }
});

test("every rule and special ball goes through a pack and a link", () => {
  const { levels, problems } = readPack("chain,hand,window,cascade,radius\nR?R!,R!~?,1,off,2\nRR,!~?,,either,0");
  assert.deepEqual([problems, levels.map((level) => level.cascade)], [[], ["off", "either"]]);
  for (const level of levels) assert.deepEqual(levelOfQuery(queryOf(level)), level);
});

test("a mask with commas, as links and stored work have it, is read", () => {
  assert.equal(cellsOf(levelOf({ chain: "R40", hand: "R", mask: "4,1" })).mask, "1 4");
});
