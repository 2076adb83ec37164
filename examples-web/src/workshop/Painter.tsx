// A row of balls to paint on, with empty sockets after it. It is one tab stop: the arrow keys move
// within it, and the notation's signs type balls.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../geometry/point";
import { Ball } from "../ui/Ball";
import { nameOf } from "../ui/keys";
import { ballName } from "../ui/words";
import { applied, letterOf, type Tool } from "./brush";

interface Props {
  label: string;
  balls: readonly number[];
  /** The balls that can be typed here. */
  paints: readonly number[];
  tool: Tool;
  onChange: (balls: readonly number[]) => void;
}

interface Stroke {
  /** The socket that it is over. */
  readonly index: number;
  /** The balls as it has left them. Unset until it moves, since a mere press is the click's job. */
  readonly balls?: readonly number[];
}

/** As many as the style sheet puts in a row. */
const ROW_SOCKETS = 12;

const isInOneRow = (a: number, b: number) => Math.floor(a / ROW_SOCKETS) === Math.floor(b / ROW_SOCKETS);

/** The sockets of a stroke. A quick one along a row passes some between two events. */
function crossed(from: number, to: number): number[] {
  const [low, high] = [Math.min(from, to), Math.max(from, to)];
  return isInOneRow(low, high) ? Array.from({ length: high - low + 1 }, (_, i) => low + i) : [low, high];
}

export function Painter({ label, balls, paints, tool, onChange }: Props) {
  const group = useRef<HTMLFieldSetElement>(null);
  const [wanted, setCaret] = useState(0);
  const caret = Math.min(wanted, balls.length);
  const sockets = Math.ceil((balls.length + 1) / ROW_SOCKETS) * ROW_SOCKETS;
  const stroke = useRef<Stroke | undefined>(undefined);

  useLayoutEffect(() => {
    const socket = group.current?.children[caret] as HTMLElement | undefined;
    if (group.current?.contains(document.activeElement)) socket?.focus();
  }, [caret]);

  function touch(index: number, using: Tool) {
    const after = applied(balls, using, index);
    if (after !== balls) onChange(after);
    setCaret(using.action === "erase" ? index : Math.min(index, balls.length) + 1);
  }

  function drag({ clientX, clientY, pointerType }: PointerEvent) {
    // A finger's events all go to the socket where it came down, so ask what is under it.
    const socket = document.elementFromPoint(clientX, clientY)?.closest("button");
    const index = socket ? [...(group.current?.children ?? [])].indexOf(socket) : -1;
    if (!stroke.current || index < 0 || index === stroke.current.index) return;
    // A finger that sets out up or down is scrolling.
    if (pointerType === "touch" && !stroke.current.balls && !isInOneRow(stroke.current.index, index)) return;
    const before = stroke.current.balls ?? balls;
    const after = crossed(stroke.current.index, index).reduce((painted, each) => applied(painted, tool, each), before);
    stroke.current = { index, balls: after };
    if (after !== before) onChange(after);
  }

  function endStroke() {
    stroke.current = undefined;
  }

  function press(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const moves = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -ROW_SOCKETS,
      ArrowDown: ROW_SOCKETS,
      Home: -Infinity,
      End: Infinity,
    };
    const move = moves[event.key as keyof typeof moves];
    const typed = paints.find((ball) => letterOf(ball) === nameOf(event).toUpperCase());
    const eraser: Tool = { ...tool, action: "erase" };
    if (move) setCaret(clamp(caret + move, 0, balls.length));
    else if (typed !== undefined) touch(caret, { ball: typed, action: "insert" });
    else if (event.key === "!" && caret > 0) touch(caret - 1, { ...tool, action: "bomb" });
    else if (event.key === "Delete") touch(caret, eraser);
    else if (event.key === "Backspace" && caret > 0) touch(caret - 1, eraser);
    else return;
    event.preventDefault();
  }

  return (
    <fieldset
      ref={group}
      class="painter"
      aria-label={label}
      onKeyDown={press}
      onPointerMove={drag}
      onPointerUp={(event) => {
        drag(event);
        endStroke();
      }}
      onPointerLeave={endStroke}
    >
      {Array.from({ length: sockets }, (_, index) => (
        <button
          key={index}
          type="button"
          tabIndex={index === caret ? 0 : -1}
          aria-label={`${index + 1}: ${index < balls.length ? ballName(balls[index]) : "empty"}`}
          onPointerDown={({ button }) => {
            stroke.current = button === 0 && tool.action === "paint" ? { index } : undefined;
          }}
          onClick={() => touch(index, tool)}
        >
          {index < balls.length && <Ball ball={balls[index]} />}
        </button>
      ))}
    </fieldset>
  );
}
