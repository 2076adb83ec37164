// Starts the browser on the path that ZUMA_BROWSER names: a Chromium or a Firefox.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { chromium, firefox } from "playwright-core";

/** The shell opens a page in less than half the time that the whole of Chromium takes. */
const COMMAND = process.env.ZUMA_BROWSER ?? "chromium-headless-shell";

export const IS_FIREFOX = COMMAND.includes("firefox");

export const DOWNLOADS = mkdtempSync(join(tmpdir(), "zuma-downloads-"));

const FIREFOX_PREFERENCES = {
  // The page is at localhost, so with no other names Firefox reaches nothing else.
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "dom.events.testing.asyncClipboard": true,
};

function launch(reducedMotion) {
  const executablePath = execFileSync("sh", ["-c", 'command -v "$0"', COMMAND], { encoding: "utf8" }).trim();
  const options = { executablePath, downloadsPath: DOWNLOADS };
  if (!IS_FIREFOX) return chromium.launch({ ...options, args: ["--disable-gpu", "--disable-quic"] });
  const firefoxUserPrefs = { ...FIREFOX_PREFERENCES, "ui.prefersReducedMotion": reducedMotion === "reduce" ? 1 : 0 };
  // This channel drives an ordinary Firefox, through WebDriver BiDi. Playwright is pinned, since 1.66
  // sends `emulation.setMediaFeaturesOverride`, which Firefox 153 refuses.
  return firefox.launch({ ...options, channel: "moz-firefox", firefoxUserPrefs });
}

const browsers = new Map();
after(async () => {
  for (const browser of browsers.values()) await (await browser).close();
  rmSync(DOWNLOADS, { recursive: true });
});

/** A new profile. Firefox takes the wish for less motion only as it starts, so it runs once for each. */
export async function newContext(options) {
  const key = IS_FIREFOX ? options.reducedMotion : "any";
  if (!browsers.has(key)) browsers.set(key, launch(options.reducedMotion));
  return (await browsers.get(key)).newContext(options);
}
