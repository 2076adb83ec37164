// A level as a small picture: its chain on a track, and under it the balls to shoot.

import { useEffect, useRef } from "preact/hooks";
import { drawBall } from "../art/ball";
import type { Brush } from "../art/brush";
import { drawGroove } from "../art/scenery";
import { heightOf, serpentine } from "../geometry/serpentine";
import { keyOf, type Position } from "../level/level";
import { asQueue } from "../level/stock";
import { freshBrush } from "../ui/canvas";

const SIZE = { width: 200, height: 124 };
const SHARPNESS = 2;
const CHAIN_HEIGHT = 100;
/** Left of the middle, clear of the button that plays the level. */
const STOCK = { radius: 6, x: 80, y: 112, most: 11 };

function drawChain(brush: Brush, chain: readonly number[]) {
  const foldAt = (radius: number) => ({
    width: SIZE.width - 6,
    radius,
    rowGap: radius * 3.1,
    balls: Math.max(1, chain.length),
  });
  const spanAt = (radius: number) => heightOf(foldAt(radius));
  let radius = 12;
  while (spanAt(radius) + 4 * radius > CHAIN_HEIGHT) radius *= 0.96;
  const path = serpentine(foldAt(radius), (CHAIN_HEIGHT - spanAt(radius)) / 2 + 3);
  brush.save();
  brush.translate(3, 0);
  drawGroove(brush, path, radius);
  for (const [i, ball] of chain.entries()) {
    drawBall(brush, ball, path.at(path.length / 2 + (2 * i + 1 - chain.length) * radius), radius);
  }
  brush.restore();
}

function drawStock(brush: Brush, { stock }: Position) {
  const balls = asQueue(stock).balls.slice(0, STOCK.most);
  for (const [i, ball] of balls.entries()) {
    const x = STOCK.x + (2 * i + 1 - balls.length) * (STOCK.radius + 1);
    drawBall(brush, ball, { x, y: STOCK.y }, STOCK.radius);
  }
}

export function Thumbnail({ position }: { position: Position }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    // Each picture is a task of its own, so that a page of them does not hold up a frame.
    const timer = setTimeout(() => {
      if (!canvas.current) return;
      const brush = freshBrush(canvas.current, SIZE, SHARPNESS);
      drawChain(brush, position.chain);
      drawStock(brush, position);
    });
    return () => clearTimeout(timer);
  }, [keyOf(position)]);
  return <canvas ref={canvas} style={{ aspectRatio: `${SIZE.width} / ${SIZE.height}` }} />;
}
