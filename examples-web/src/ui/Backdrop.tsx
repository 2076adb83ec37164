// A canvas that is painted only when its picture changes. A view lays its moving parts over it.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Brush } from "../art/brush";
import type { Size } from "../geometry/point";
import { freshBrush } from "./canvas";

interface Props {
  size: Size;
  scale: number;
  /** What else the picture depends on. */
  inputs?: readonly unknown[];
  paint: (brush: Brush) => void;
}

export function Backdrop({ size, scale, inputs = [], paint }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) paint(freshBrush(canvas.current, size, scale));
  }, [size, scale, ...inputs]);
  return (
    <div aria-hidden="true">
      <canvas ref={canvas} class="backdrop" />
    </div>
  );
}
