// The strokes that all the canvas art is made of.

import { type Point, type Size, TURN } from "../geometry/point";

export type Brush = CanvasRenderingContext2D;
type Paint = string | CanvasGradient;

export function brushOf(canvas: HTMLCanvasElement): Brush {
  const brush = canvas.getContext("2d");
  if (!brush) throw new Error("This browser cannot draw on a canvas.");
  return brush;
}

/** Art that is costly and never changes is painted once, and then copied. */
export function paintOnce(size: Size, scale: number, paint: (brush: Brush) => void) {
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(size.width * scale);
  canvas.height = Math.ceil(size.height * scale);
  const brush = brushOf(canvas);
  brush.scale(scale, scale);
  paint(brush);
  return canvas;
}

export function disc(brush: Brush, at: Point, radius: number, paint: Paint) {
  brush.beginPath();
  brush.arc(at.x, at.y, radius, 0, TURN);
  brush.fillStyle = paint;
  brush.fill();
}

export function ring(brush: Brush, at: Point, radius: number, width: number, paint: Paint) {
  brush.beginPath();
  brush.arc(at.x, at.y, radius, 0, TURN);
  brush.lineWidth = width;
  brush.strokeStyle = paint;
  brush.stroke();
}

export function line(brush: Brush, points: readonly Point[], width: number, paint: Paint) {
  brush.beginPath();
  for (const { x, y } of points) brush.lineTo(x, y);
  brush.lineWidth = width;
  brush.strokeStyle = paint;
  brush.stroke();
}

/** A round gradient through evenly spaced colors. */
export function glow(brush: Brush, at: Point, radius: number, colors: readonly string[]) {
  const gradient = brush.createRadialGradient(at.x, at.y, 0, at.x, at.y, radius);
  for (const [i, color] of colors.entries()) gradient.addColorStop(i / (colors.length - 1), color);
  return gradient;
}

/** Paints about the origin, moved to a place, turned and scaled. */
export function placed(brush: Brush, at: Point, angle: number, scale: number, paint: () => void) {
  brush.save();
  brush.translate(at.x, at.y);
  brush.rotate(angle);
  brush.scale(scale, scale);
  paint();
  brush.restore();
}

export const ORIGIN: Point = { x: 0, y: 0 };

/** A fixed number from 0 to 1 for each whole number, so that scattered art holds still. */
export function scatter(index: number): number {
  const wave = Math.sin(index * 127.1 + 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}
