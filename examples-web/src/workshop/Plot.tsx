// The difficulty of a pack's levels, in their order. A click opens the nearest level.

import { useRef } from "preact/hooks";
import { clamp, mix } from "../geometry/point";
import { pointerAt, useWidth } from "../ui/canvas";

interface Props {
  /** Null where it is not known, or the level is impossible. */
  difficulties: readonly (number | null)[];
  open: number;
  onOpen: (index: number) => void;
}

const HEIGHT = 150;
const MARGIN = { left: 30, right: 14, top: 14, bottom: 22 };
const MOST_DOTS = 100;

/** Up to five round steps from 0 that reach the value. */
function ticksUpTo(value: number): number[] {
  const step = [1, 2, 5, 10, 20, 50].find((each) => each * 4 >= value) ?? Math.ceil(value / 4);
  return Array.from({ length: Math.max(1, Math.ceil(value / step)) + 1 }, (_, i) => i * step);
}

export function Plot({ difficulties, open, onOpen }: Props) {
  const frame = useRef<HTMLElement>(null);
  const width = useWidth(frame);
  const count = difficulties.length;
  const known = difficulties.flatMap((value, index) => (value === null ? [] : [{ value, index }]));
  const values = known.map(({ value }) => value);
  const [lowest, highest] = [
    values.reduce((a, b) => Math.min(a, b), Infinity),
    values.reduce((a, b) => Math.max(a, b), 0),
  ];
  const ticks = ticksUpTo(highest);
  const [left, right, floor] = [MARGIN.left, width - MARGIN.right, HEIGHT - MARGIN.bottom];
  const x = (index: number) => mix(left, right, (index + 0.5) / count);
  const y = (value: number) => mix(floor, MARGIN.top, value / ticks[ticks.length - 1]);
  const curve = known.map(({ value, index }) => `${x(index)},${y(value)}`).join(" ");
  const range = `from ${lowest.toFixed(1)} to ${highest.toFixed(1)}`;
  const every = Math.ceil(count / Math.max(1, (right - left) / 36));

  function openNearest(event: PointerEvent) {
    const share = (pointerAt(event, { width, height: HEIGHT }).x - left) / (right - left);
    onOpen(clamp(Math.floor(share * count), 0, count - 1));
  }

  return (
    <figure ref={frame} class="plot">
      <figcaption>
        Difficulty <small>One more means twice the tries for a casual player</small>
      </figcaption>
      <svg
        width={width}
        height={HEIGHT}
        role="img"
        aria-label={`Difficulty of ${known.length} of ${count} levels${known.length > 0 ? `, ${range}` : ""}`}
        onPointerUp={openNearest}
      >
        {ticks.map((tick) => (
          <g key={tick}>
            <line x1={left} x2={right} y1={y(tick)} y2={y(tick)} />
            <text x={left - 8} y={y(tick) + 4} text-anchor="end">
              {tick}
            </text>
          </g>
        ))}
        {difficulties.map(
          (_, index) =>
            (index + 1) % every === 0 && (
              <text key={index} x={x(index)} y={HEIGHT - 5} text-anchor="middle">
                {index + 1}
              </text>
            ),
        )}
        {known.length > 1 && (
          <polygon points={`${x(known[0].index)},${floor} ${curve} ${x(known[known.length - 1].index)},${floor}`} />
        )}
        <polyline points={curve} />
        <line class="open" x1={x(open)} x2={x(open)} y1={MARGIN.top} y2={floor} />
        {known.map(
          ({ value, index }) =>
            (count <= MOST_DOTS || index === open) && (
              <circle
                key={index}
                class={index === open ? "open" : ""}
                cx={x(index)}
                cy={y(value)}
                r={index === open ? 6 : 3.5}
              />
            ),
        )}
      </svg>
    </figure>
  );
}
