// The installed package works with no settings in Node, and in the tools that bundle, compile or test for it.

import assert from "node:assert/strict";
import { mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { reactive, ref } from "@vue/reactivity";
import { load } from "zuma-solver";
import { esbuild, installed, newProject, ROOT, run } from "./project.js";

/** Only a failing test waits this long, so a loaded machine fails none. */
const PATIENCE = "--testTimeout=120000";
const JEST = [installed("jest/bin/jest.js"), "--runInBand", "--no-cache", "--env=jsdom", PATIENCE];

for (const [format, file] of Object.entries({ cjs: "out.cjs", esm: "out.mjs" })) {
  test(`esbuild's ${format} bundle for Node works far from the package`, (context) => {
    const away = mkdtempSync(join(tmpdir(), "zuma-"));
    context.after(() => rmSync(away, { recursive: true }));
    esbuild(newProject(), "--platform=node", `--format=${format}`, `--outfile=${join(away, file)}`);
    assert.equal(run(away, "node", file), "result 2\n");
  });
}

for (const module of ["commonjs", "node16"]) {
  test(`TypeScript 5 with the module setting ${module} emits code that runs`, () => {
    const folder = newProject();
    renameSync(join(folder, "main.js"), join(folder, "main.ts"));
    run(folder, "node", installed("typescript5/bin/tsc"), "--module", module);
    // Node 20 before 20.19 cannot require an ES module.
    assert.equal(run(folder, "node", "--no-experimental-require-module", "main.js"), "result 2\n");
  });
}

test("the types fit a user's module, for Node and for a bundler", () => {
  const tsc = [installed("typescript/bin/tsc"), "--noEmit", "--strict", "typed.ts"];
  run(ROOT, "node", ...tsc, "--module", "nodenext", "--lib", "es2022");
  run(ROOT, "node", ...tsc, "--module", "preserve", "--moduleResolution", "bundler", "--lib", "es2022,dom");
});

test("Jest with jsdom can require it", () => {
  run(newProject(), "node", ...JEST, "required");
});

test("Jest with jsdom can import it", () => {
  run(newProject(), "node", "--experimental-vm-modules", ...JEST, "--transform={}", "imported");
});

test("Vitest with jsdom can import it", () => {
  run(
    newProject(),
    "node",
    installed("vitest/vitest.mjs"),
    "run",
    "--globals",
    "--environment=jsdom",
    PATIENCE,
    "imported",
  );
});

test("the library, a solver and a level work in Vue's state", async () => {
  const zuma = ref(await load());
  const state = reactive({ solver: zuma.value.createSolver(), level: zuma.value.generate({ window: 2 }).levels[0] });
  state.solver.setLevel(state.level);
  assert.equal(state.solver.solve().shots, state.level.par);
  assert.equal(zuma.value.solve(state.level).shots, state.level.par);
  assert.ok(zuma.value.memoryBytes > 0);
});
