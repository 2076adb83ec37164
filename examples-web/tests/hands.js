// A player's hands, and the time that the page sees. Nothing here depends on how fast the machine is.

import assert from "node:assert/strict";
import { PHONE } from "./page.js";

export const UPRIGHT = { ...PHONE, viewport: { width: 390, height: 664 } };
export const SIDEWAYS = { ...PHONE, viewport: { width: 664, height: 340 } };

/** From now on every press comes at the same instant, until `linger`. */
export const hurry = (page) =>
  page.evaluate(() => {
    window.pressedAt = 1e9;
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => window.pressedAt });
  });

/** Lets a second pass between presses. */
export const linger = (page) =>
  page.evaluate(() => {
    window.pressedAt += 1000;
  });

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Presses the key that has this Latin letter's place, on a Russian layout. */
export const pressInRussian = (page, letter) =>
  page.evaluate(
    (init) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true })),
    { key: { h: "р", p: "з", r: "к", s: "ы", u: "г" }[letter], code: `Key${letter.toUpperCase()}` },
  );

/** Two clicks where the element is now, whatever the first one puts there. */
export async function clickTwice(locator, position) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  const at = position ?? { x: width / 2, y: height / 2 };
  for (let click = 0; click < 2; click++) await locator.page().mouse.click(x + at.x, y + at.y);
}

/** Puts a finger on an element this far below a place, and lifts it at that place. */
export const swipe = (locator, to, length) =>
  locator.evaluate(
    (element, [{ x, y }, length]) => {
      const { left, top } = element.getBoundingClientRect();
      for (const [type, below] of Object.entries({ pointerdown: length, pointermove: 0, pointerup: 0 })) {
        const finger = { pointerType: "touch", isPrimary: true, clientX: left + x, clientY: top + y + below };
        element.dispatchEvent(new PointerEvent(type, { ...finger, bubbles: true }));
      }
    },
    [to, length],
  );

/** Asserts that the board, the status and every button of the table are whole on the screen, and uncovered. */
export async function assertInReach(page) {
  await page.locator(".board").waitFor();
  const hidden = await page.locator(".table :is(.board, .verdict, .hud button, .actions button)").evaluateAll((parts) =>
    parts.flatMap((part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      const edges = [top + 1, bottom - 1].map((y) => document.elementFromPoint((left + right) / 2, y));
      return left >= 0 && right <= innerWidth && edges.every((edge) => part.contains(edge)) ? [] : [part.outerHTML];
    }),
  );
  assert.deepEqual(hidden, []);
  assert.match(await page.locator(".board").evaluate((board) => getComputedStyle(board).touchAction), /pan-y/);
}

/** Takes over the page's frames, timers and chance. `pass` then lets time go by, ten frames to a second. */
export async function stopClock(page) {
  await hurry(page);
  await page.evaluate(() => {
    const waiting = new Map();
    const cancelRealFrame = cancelAnimationFrame;
    let [now, lastId] = [1e6, 1e6];
    Math.random = () => 0.5;
    performance.now = () => now;
    window.setTimeout = (run, millis = 0) => waiting.set(++lastId, { run, due: now + millis }) && lastId;
    window.requestAnimationFrame = (run) => setTimeout(run);
    window.clearTimeout = (id) => waiting.delete(id);
    window.cancelAnimationFrame = (id) => waiting.delete(id) || cancelRealFrame(id);
    window.pass = async (seconds) => {
      for (let frame = 0; frame < Math.round(10 * seconds); frame++) {
        now += 100;
        window.pressedAt += 100;
        for (const [id, { run, due }] of [...waiting]) if (due <= now && waiting.delete(id)) run(now);
        // The page renders in a microtask.
        await Promise.resolve();
      }
    };
  });
}

export const pass = (page, seconds) => page.evaluate((seconds) => window.pass(seconds), seconds);
