// The balls that are left to shoot. Those that may be shot now are buttons.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Hand, Queue, Stock } from "../level/level";
import { Ball } from "../ui/Ball";
import { ballName, countText } from "../ui/words";
import { colorsOf } from "./turn";

interface Props<S extends Stock> {
  stock: S;
  color: number | undefined;
  onPick: (color: number) => void;
}

function HandTray({ stock, color: held, onPick }: Props<Hand>) {
  return colorsOf(stock).map((color) => {
    const count = countText(stock.counts[color]);
    return (
      <button
        key={color}
        type="button"
        class="ball-button"
        aria-label={`${ballName(color)}, ${count} left`}
        aria-pressed={color === held}
        onClick={() => onPick(color)}
      >
        <Ball ball={color} />
        <b>{count}</b>
      </button>
    );
  });
}

function QueueTray({ stock: { balls, window }, color: held, onPick }: Props<Queue>) {
  const later = balls.slice(window);
  return (
    <>
      {balls.slice(0, window).map((color, index) => (
        <button
          key={index}
          type="button"
          class="ball-button"
          aria-label={`${ballName(color)}, ball ${index + 1}`}
          aria-pressed={held !== undefined && index === balls.indexOf(held)}
          onClick={() => onPick(color)}
        >
          <Ball ball={color} />
        </button>
      ))}
      {later.length > 0 && (
        <span class="later" role="img" aria-label={`Then ${later.map(ballName).join(", ")}`}>
          {later.map((color, index) => (
            <Ball key={index} ball={color} />
          ))}
        </span>
      )}
    </>
  );
}

export function Tray({ stock, ...rest }: Props<Stock>) {
  const tray = useRef<HTMLFieldSetElement>(null);
  // A full tray scrolls, and a hint may pick a ball that is out of view.
  useLayoutEffect(() => {
    const held = tray.current?.querySelector<HTMLElement>('[aria-pressed="true"]');
    if (held) tray.current?.scrollTo({ left: held.offsetLeft + 1.5 * held.offsetWidth - tray.current.clientWidth });
  }, [rest.color]);
  return (
    <fieldset class="tray" ref={tray}>
      <legend>{stock.kind === "hand" ? "Hand" : "Queue"}</legend>
      {stock.kind === "hand" ? <HandTray stock={stock} {...rest} /> : <QueueTray stock={stock} {...rest} />}
      {colorsOf(stock).length === 0 && <span class="quiet">No balls left</span>}
    </fieldset>
  );
}
