// Times the package against the native library on long.tsv, in turns, so that a busy machine slows both alike.
//
//     node bench/long.js ZUMA_CLI

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { load } from "zuma-solver";
import { readCases } from "../tests/cases.js";

const ROUNDS = 31;
const [cli] = process.argv.slice(2);
const cases = readCases("long");
const pars = cases.map(({ par }) => par);
const input = cases.map(({ chain, supply }) => `${chain} ${supply}\n`).join("");
const zuma = await load();

/** Each pass gives its user CPU time, and the wall time of each solve, in milliseconds. */
function nativePass() {
  const script = 'TIMEFORMAT=%3U; time "$0" solve --json --jobs 1 --file -';
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script, cli], { encoding: "utf8", input });
  assert.equal(status, 0, stderr);
  const answers = stdout.trimEnd().split("\n").map(JSON.parse);
  assert.deepEqual(
    answers.map(({ shots }) => shots),
    pars,
  );
  const seconds = stderr.trimEnd().split("\n").at(-1); // Any warnings of the tool come first.
  return { cpu: Number(seconds) * 1000, solves: answers.map(({ nanos }) => nanos / 1e6) };
}

function packagePass() {
  const before = process.cpuUsage();
  const solves = cases.map(({ chain, supply, options, par }) => {
    const start = performance.now();
    assert.equal(zuma.solve(chain, supply, options).shots, par);
    return performance.now() - start;
  });
  return { cpu: process.cpuUsage(before).user / 1000, solves };
}

const sum = (numbers) => numbers.reduce((a, b) => a + b);
const FIGURES = {
  "user CPU, median pass": (passes) => passes.map(({ cpu }) => cpu).sort((a, b) => a - b)[ROUNDS >> 1],
  "wall, best of each puzzle": (passes) => sum(cases.map((_, i) => Math.min(...passes.map(({ solves }) => solves[i])))),
  "wall, first pass": (passes) => sum(passes[0].solves),
};

const rounds = Array.from({ length: ROUNDS }, () => ({ native: nativePass(), wasm: packagePass() }));
for (const [name, figure] of Object.entries(FIGURES)) {
  const [native, wasm] = ["native", "wasm"].map((side) => figure(rounds.map((round) => round[side])));
  const ratio = (wasm / native).toFixed(2);
  console.log(`${name.padEnd(26)} native ${native.toFixed(0)} ms, package ${wasm.toFixed(0)} ms: ${ratio} times`);
}
