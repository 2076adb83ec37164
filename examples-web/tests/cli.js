// Runs the real command-line tool, which `make check` builds and names.

import { spawnSync } from "node:child_process";

export function cli(args, input = "") {
  const { status, stdout, stderr, error } = spawnSync(process.env.ZUMA_CLI, args, { input, encoding: "utf8" });
  if (error) throw error;
  if (status !== 0) throw new Error(`zuma-cli ${args.join(" ")} ended with ${status}:\n${stdout}${stderr}`);
  return stdout;
}

/** Throws unless the pack passes, both with no flags and strictly. Returns the tool's findings. */
export function check(pack) {
  cli(["check", "-"], pack);
  return cli(["check", "--strict", "--json", "-"], pack).trim().split("\n").map(JSON.parse);
}
