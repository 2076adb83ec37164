// Hooks for what is drawn on a canvas: its width, its sharpness, and its frames.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Brush, brushOf } from "../art/brush";
import type { Point, Size } from "../geometry/point";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export const prefersStillness = () => stillness.matches;

/** Browsers refuse a canvas of much more than this, and a long chain's board is tall. */
const MOST_PIXELS = 8_000_000;

/** Device pixels to a unit, for a picture of this size that is shown at this width. */
export const sharpness = (size: Size, shownWidth: number) =>
  Math.min(
    (Math.min(2, devicePixelRatio) * shownWidth) / size.width,
    Math.sqrt(MOST_PIXELS / (size.width * size.height)),
  );

/** An empty canvas that draws in the picture's units. */
export function freshBrush(canvas: HTMLCanvasElement, size: Size, scale: number): Brush {
  const [width, height] = [Math.ceil(size.width * scale), Math.ceil(size.height * scale)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const brush = brushOf(canvas);
  brush.setTransform(scale, 0, 0, scale, 0, 0);
  brush.clearRect(0, 0, size.width + 1, size.height + 1);
  return brush;
}

/** Where a pointer is, in the units of the picture that it is over. */
export function pointerAt(event: MouseEvent, size: Size): Point {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  const scale = size.width / box.width;
  return { x: (event.clientX - box.left) * scale, y: (event.clientY - box.top) * scale };
}

/** The element's width, which is 0 until it is laid out. */
export function useWidth(element: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry.contentRect.width)));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return width;
}

/**
 * Calls `frame` after each render, with the time in seconds, and again in each frame for as long as
 * it returns true. So a picture at rest costs nothing.
 */
export function useFrames(frame: (now: number) => boolean) {
  const request = useRef(0);
  useLayoutEffect(() => {
    const run = () => {
      if (frame(performance.now() / 1000)) request.current = requestAnimationFrame(run);
    };
    request.current = requestAnimationFrame(run);
    return () => cancelAnimationFrame(request.current);
  });
}
