// A puzzle's board: it aims and shoots by pointer, and is a slider over the slots to a screen
// reader.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { DISCARD } from "zuma-solver";
import { isAimedAtBall } from "../art/looks";
import { drawGarden, drawGroove } from "../art/scenery";
import { distance, type Size } from "../geometry/point";
import { Backdrop } from "../ui/Backdrop";
import { freshBrush, pointerAt, prefersStillness, sharpness, useFrames } from "../ui/canvas";
import { useShooting } from "../ui/shooting";
import { placeText } from "./describe";
import { drawAiming, drawAtRest, drawTurn, type Scene } from "./draw";
import { layOut, placeOf } from "./layout";
import { slotAt } from "./pointing";
import { durationOf, offsetOfShot } from "./replay";
import type { Turn } from "./turn";

export interface Motion {
  readonly turn: Turn;
  /** In seconds. */
  readonly began: number;
}

interface Props {
  room: Size;
  /** The balls that the track must hold. */
  capacity: number;
  scene: Scene;
  motion: Motion | undefined;
  onRest: () => void;
  onAim: (slot: number) => void;
  onShoot: (slot: number) => void;
  onSwap: () => void;
}

function describeAim({ position, color, slot, heat }: Scene): string {
  if (slot === undefined) return "Nothing to hit";
  const place = `${isAimedAtBall(color) ? "Ball" : "Slot"} ${slot}, ${placeText(position, color, slot)}`;
  const value = color === undefined ? undefined : heat?.(color, slot);
  return `${slot === DISCARD ? "Discard" : place}${value ? `: ${value.meaning}` : ""}`;
}

/** Scrolls to a height on the board, since a long chain's board is taller than the screen. */
function Spot({ y }: { y: number }) {
  const spot = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    spot.current?.scrollIntoView({ block: "nearest" });
  }, [y]);
  return <div ref={spot} class="spot" style={{ top: `${y}px` }} />;
}

export function Board({ room, capacity, scene, motion, onRest, onAim, onShoot, onSwap }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const layout = useMemo(() => layOut(room, capacity), [room, capacity]);
  const { size } = layout;
  const { position, hint } = scene;
  const scale = sharpness(size, room.width);

  useFrames((now) => {
    if (!canvas.current) return false;
    const brush = freshBrush(canvas.current, size, scale);
    if (motion) {
      drawTurn(brush, layout, scene, motion.turn, now - motion.began);
      if (now - motion.began > durationOf(motion.turn)) onRest();
      return true;
    }
    drawAiming(brush, layout, scene, prefersStillness() ? 0 : now);
    return hint !== undefined && !prefersStillness();
  });

  const atSlot = (act: (slot: number) => void) => (event: MouseEvent) => {
    const slot = slotAt(layout, position, scene.color, pointerAt(event, size));
    if (slot !== undefined) act(slot);
  };

  const pointing = useShooting({
    isOnShooter: (event) => distance(pointerAt(event, size), layout.shooter) < layout.shooterRadius * 2.4,
    aim: atSlot(onAim),
    shoot: atSlot(onShoot),
    swap: onSwap,
  });

  return (
    <>
      <Backdrop
        size={size}
        scale={scale}
        paint={(brush) => {
          drawGarden(brush, size, layout.shooter);
          drawGroove(brush, layout.path, layout.radius);
        }}
      />
      <Backdrop
        size={size}
        scale={scale}
        inputs={[position, scene.color, scene.heat, motion]}
        paint={(brush) => motion || drawAtRest(brush, layout, scene)}
      />
      <canvas
        ref={canvas}
        class="board"
        style={{ height: `${size.height}px` }}
        tabIndex={0}
        role="slider"
        aria-label="Aim. The arrow keys move, and Space shoots"
        aria-valuemin={0}
        aria-valuemax={position.chain.length}
        aria-valuenow={Math.max(0, scene.slot ?? 0)}
        aria-valuetext={describeAim(scene)}
        {...pointing}
      />
      {hint && hint.slot !== DISCARD && (
        <Spot y={placeOf(layout, offsetOfShot(position.chain, hint.color, hint.slot)).y} />
      )}
    </>
  );
}
