// What stands still: the garden floor, the groove that balls roll in, and the tunnels over it.

import type { Path } from "../geometry/path";
import { ahead, bearing, type Point, type Size, TURN } from "../geometry/point";
import { type Brush, disc, glow, line, ORIGIN, placed, ring, scatter } from "./brush";
import { GOLD } from "./palette";

const LEAF = new Path2D("M0 0Q9-9 26 0Q9 9 0 0Z");
const LEAF_GREENS = ["#0c3a31", "#11503d", "#17654a"];

function drawFern(brush: Brush, bend: number, green: string) {
  brush.fillStyle = green;
  for (let pair = 0; pair < 11; pair++) {
    const size = 1.25 - pair * 0.095;
    for (const side of [-1, 1]) placed(brush, ORIGIN, side * 0.95, size, () => brush.fill(LEAF));
    brush.translate(13 * size, 0);
    brush.rotate(bend);
  }
}

/** Rings of paving stones around a center. */
function drawPaving(brush: Brush, size: Size, center: Point) {
  const course = 58;
  const reach = Math.min(1400, Math.hypot(size.width, size.height));
  for (let radius = 92; radius < reach; radius += course) {
    const stones = Math.round(radius / 15);
    for (let stone = 0; stone < stones; stone++) {
      const from = (stone / stones) * TURN + radius;
      brush.beginPath();
      brush.arc(center.x, center.y, radius, from, from + TURN / stones - 3 / radius);
      brush.lineWidth = course - 3;
      brush.strokeStyle = `rgb(170 255 225 / ${0.015 + 0.035 * scatter(radius + stone)})`;
      brush.stroke();
    }
  }
}

export function drawGarden(brush: Brush, size: Size, center: Point) {
  const { width, height } = size;
  const middle = { x: width / 2, y: height / 2 };
  const reach = Math.hypot(width, height) / 2;
  brush.fillStyle = glow(brush, middle, reach, ["#17504d", "#103c3e", "#082026"]);
  brush.fillRect(0, 0, width, height);
  drawPaving(brush, size, center);
  const scale = Math.min(1.35, width / 640);
  const corners = [0, width].flatMap((x) => [0, height].map((y) => ({ x, y })));
  for (const [c, corner] of corners.entries()) {
    for (let fern = 0; fern < 6; fern++) {
      const chance = scatter(c * 10 + fern);
      const angle = bearing(corner, middle) + (((fern * 5) % 6) - 2.5) * 0.36;
      const green = LEAF_GREENS[fern >> 1];
      placed(brush, corner, angle, scale * (1.5 - fern * 0.12), () => drawFern(brush, (chance - 0.5) * 0.16, green));
    }
  }
}

export function drawGroove(brush: Brush, path: Path, radius: number) {
  brush.save();
  brush.lineCap = brush.lineJoin = "round";
  const layers = [
    [3.05, "#00000030"],
    [2.7, "#a8894f"],
    [2.56, "#4a4630"],
    [2.34, "#04141a"],
    [1.8, "#071d23"],
    [1.0, "#0a242b"],
  ] as const;
  for (const [width, paint] of layers) line(brush, path.points, width * radius, paint);
  brush.setLineDash([0, radius]);
  line(brush, path.points, radius * 0.14, `${GOLD}30`);
  brush.restore();
}

export function drawTunnel(brush: Brush, path: Path, radius: number) {
  brush.save();
  brush.lineJoin = "round";
  const layers = [
    [3.7, "#00000050"],
    [3.2, "#2c423f"],
    [2.7, "#476059"],
    [1.7, "#587369"],
  ] as const;
  for (const [width, paint] of layers) line(brush, path.points, width * radius, paint);
  const ribs = Math.round(path.length / (radius * 1.5));
  for (let rib = 0; rib <= ribs; rib++) {
    const at = path.at((rib / ribs) * path.length);
    const ends = [-1, 1].map((side) => ahead(at, at.heading + TURN / 4, side * radius * 1.62));
    const isMouth = rib === 0 || rib === ribs;
    line(brush, ends, isMouth ? radius * 0.4 : 1.5, isMouth ? "#c9a762" : "#22343299");
  }
  brush.restore();
}

/** The hole at the end of the arcade's track. `alarm`, from 0 to 1, makes it glow. */
export function drawHole(brush: Brush, at: Point, radius: number, alarm: number, spin: number) {
  const fire = `rgb(255 80 50 / ${0.15 + 0.7 * alarm})`;
  disc(brush, at, radius * 3.4, glow(brush, at, radius * 3.4, [fire, fire, "#ff503200"]));
  const ray = new Path2D("M1.45-.36 2.25 0 1.45 .36Z");
  brush.fillStyle = "#c9a762";
  for (let i = 0; i < 12; i++) placed(brush, at, spin + (i / 12) * TURN, radius, () => brush.fill(ray));
  disc(brush, at, radius * 1.55, glow(brush, at, radius * 1.55, ["#000", "#000", "#3a1410"]));
  ring(brush, at, radius * 1.55, radius * 0.2, GOLD);
}
