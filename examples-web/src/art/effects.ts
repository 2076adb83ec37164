// What flashes and fades. Each effect is a function of its age, from 0 to 1, and so keeps no state.

import { ahead, type Point, TURN } from "../geometry/point";
import { type Brush, disc, glow, ring, scatter } from "./brush";
import { lookOf } from "./looks";
import { GOLD } from "./palette";

const SPARKS = 11;

const easeOut = (share: number) => 1 - (1 - share) ** 3;

export function drawBurst(brush: Brush, color: number, at: Point, radius: number, age: number) {
  if (age < 0 || age >= 1) return;
  const { light, body } = lookOf(color);
  const spread = easeOut(age);
  brush.save();
  brush.globalCompositeOperation = "lighter";
  brush.globalAlpha = (1 - age) ** 2;
  disc(brush, at, radius * 2.2, glow(brush, at, radius * 2.2, [light, `${body}90`, `${body}00`]));
  ring(brush, at, radius * (0.9 + 1.3 * spread), radius * 0.22 * (1 - age), light);
  brush.globalCompositeOperation = "source-over";
  brush.globalAlpha = 1 - age ** 3;
  for (let spark = 0; spark < SPARKS; spark++) {
    const chance = scatter(spark + Math.round(at.x + at.y));
    const reach = radius * (0.5 + (1.2 + 2.6 * chance) * spread);
    const { x, y } = ahead(at, ((spark + chance) / SPARKS) * TURN, reach);
    const size = radius * (0.3 - 0.16 * chance) * (1 - age);
    disc(brush, { x, y: y + age * age * radius * 1.5 }, size, spark % 3 ? body : light);
  }
  brush.restore();
}

/** Words that rise from each pop of a cascade. */
export function drawCheer(brush: Brush, depth: number, at: Point, size: number, age: number) {
  if (depth === 0 || age < 0 || age >= 1) return;
  const text = depth === 1 ? "Cascade" : `Cascade ×${depth}`;
  brush.save();
  brush.globalAlpha = 1 - age ** 4;
  brush.font = `800 ${size}px ${getComputedStyle(brush.canvas).fontFamily}`;
  brush.textAlign = "center";
  brush.lineJoin = "round";
  brush.lineWidth = size / 4;
  brush.strokeStyle = "#06171c";
  brush.fillStyle = GOLD;
  const y = at.y - size * (0.8 + 1.2 * easeOut(age));
  brush.strokeText(text, at.x, y);
  brush.fillText(text, at.x, y);
  brush.restore();
}

/** A ring that pulses around the shot that the solver prefers. */
export function drawBeacon(brush: Brush, at: Point, radius: number, seconds: number) {
  const age = (seconds * 1.1) % 1;
  ring(brush, at, radius, radius * 0.32, "#06171c");
  ring(brush, at, radius, radius * 0.18, GOLD);
  brush.save();
  brush.globalAlpha = 1 - age;
  ring(brush, at, radius * (1 + age), radius * 0.12, GOLD);
  brush.restore();
}
