// Every move's value at once: a row for each color, and a column for each slot. A cell plays its
// move.

import { useState } from "preact/hooks";
import { DISCARD } from "zuma-solver";
import { isAimedAtBall } from "../art/looks";
import type { Position } from "../level/level";
import { Ball } from "../ui/Ball";
import { Icon } from "../ui/Button";
import { Pager } from "../ui/Pager";
import { ballName } from "../ui/words";
import { moveText } from "./describe";
import { HEAT_PAINTS, type Heat, type HeatMap } from "./heat";
import { colorsOf } from "./turn";

/** A long chain has thousands of moves, which would take too long to lay out together. */
const PAGE_SLOTS = 65;

const LEGEND = {
  best: "Best",
  close: "One more",
  wins: "Longer",
  loses: "Cannot win",
  unknown: "Unknown",
} satisfies Record<Heat["kind"], string>;

const paintOf = (kind: Heat["kind"]) => ({
  background: HEAT_PAINTS[kind].fill,
  color: HEAT_PAINTS[kind].ink,
});

interface Props {
  position: Position;
  heat: HeatMap;
  onAim: (color: number, slot: number) => void;
  onShoot: (color: number, slot: number) => void;
}

function Cell({ color, slot, heat, onAim, onShoot }: Props & { color: number; slot: number }) {
  const value = heat(color, slot);
  if (!value) return <td />;
  const label = `${moveText(color, slot)}: ${value.meaning}`;
  return (
    <td class={slot === DISCARD ? undefined : "place"}>
      <button
        type="button"
        // The board reaches every move by keyboard, without hundreds of tab stops.
        tabIndex={-1}
        style={paintOf(value.kind)}
        aria-label={label}
        title={label}
        onPointerMove={() => slot !== DISCARD && onAim(color, slot)}
        onClick={() => onShoot(color, slot)}
      >
        {value.sign}
      </button>
    </td>
  );
}

export function HeatGrid(props: Props) {
  const { chain, stock } = props.position;
  const [wanted, setPage] = useState(0);
  const pages = Math.ceil((chain.length + 1) / PAGE_SLOTS);
  const page = Math.min(wanted, pages - 1);
  const slots = [...Array(chain.length + 1).keys()].splice(page * PAGE_SLOTS, PAGE_SLOTS);
  const columns = stock.kind === "queue" && stock.discard ? [...slots, DISCARD] : slots;
  return (
    <>
      <div class="heat-scroll">
        <table class="heat" aria-label="The value of every move">
          <thead>
            <tr>
              <td />
              {columns.map((slot) => (
                <th key={slot} scope="col">
                  <span class="unseen">{slot === DISCARD ? "Discard" : "Slot "}</span>
                  {slot !== DISCARD && <small>{slot}</small>}
                  {slot === DISCARD && <Icon icon="trash" />}
                  {slot in chain && <Ball ball={chain[slot]} />}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {colorsOf(stock).map((color) => (
              <tr key={color} class={isAimedAtBall(color) ? "at-balls" : undefined}>
                <th scope="row">
                  <span class="unseen">{ballName(color)}</span>
                  <Ball ball={color} />
                </th>
                {columns.map((slot) => (
                  <Cell key={slot} color={color} slot={slot} {...props} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="row legend">
        {Object.entries(LEGEND).map(([kind, text]) => (
          <span key={kind}>
            <i style={paintOf(kind as Heat["kind"])} />
            {text}
          </span>
        ))}
        <Pager items="slots" page={page} pages={pages} onTurn={setPage}>
          Slots {slots[0]} to {slots.at(-1)}
        </Pager>
      </div>
    </>
  );
}
