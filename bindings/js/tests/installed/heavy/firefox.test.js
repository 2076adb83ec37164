// The installed package in Firefox. Playwright drives only its own build of that, so this reads the console instead.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { testPages } from "../pages.js";
import { ROOT } from "../project.js";

const PREFERENCES = {
  "devtools.console.stdout.content": true,
  // The pages are at 127.0.0.1, so with no names Firefox reaches nothing else.
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
};

testPages(async (url) => {
  const profile = mkdtempSync(join(ROOT, "profile-"));
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});\n`);
  writeFileSync(join(profile, "user.js"), lines.join(""));
  const options = { stdio: ["ignore", "pipe", "ignore"], timeout: 120_000, env: { ...process.env, HOME: profile } };
  const firefox = spawn("firefox-esr", ["--headless", "--no-remote", "--profile", profile, url], options);
  const ended = once(firefox, "exit");
  try {
    for await (const line of createInterface(firefox.stdout)) {
      const [, quoted] = line.match(/^console\.log: ("result .*")$/) ?? [];
      if (quoted) return JSON.parse(quoted).slice("result ".length);
    }
    throw new Error(`${url} logged no result`);
  } finally {
    firefox.kill();
    await ended;
  }
});
