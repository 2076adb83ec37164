// A fresh copy of the example for each tool, so that none finds another's output or cache.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const ROOT = import.meta.dirname;

/** Returns its folder, which also has the named files of this one. */
export function newProject(...files) {
  const folder = mkdtempSync(join(ROOT, "project-"));
  cpSync(join(ROOT, "example"), folder, { recursive: true });
  for (const file of files) cpSync(join(ROOT, file), join(folder, file));
  writeFileSync(join(folder, "package.json"), "{}");
  return folder;
}

/** The path of an installed file. */
export const installed = (path) => join(ROOT, "node_modules", path);

/** Runs a program in a folder, and returns what it prints. If it fails, that is in the error. */
export function run(folder, program, ...words) {
  try {
    return execFileSync(program, words, { cwd: folder, encoding: "utf8", stdio: "pipe" });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

export function esbuild(folder, ...flags) {
  run(folder, installed(".bin/esbuild"), "main.js", "--bundle", ...flags);
}
