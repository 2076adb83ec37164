// A puzzle's board: it aims and shoots by pointer, and is a slider over the slots to a screen
// reader.

import { useMemo, useRef } from "preact/hooks";
import { drawGarden, drawGroove } from "../art/scenery";
import { distance } from "../geometry/point";
import { Backdrop } from "../ui/Backdrop";
import { freshBrush, pointerAt, prefersStillness, sharpness, useFrames } from "../ui/canvas";
import { useShooting } from "../ui/shooting";
import { ballName } from "../ui/words";
import { drawAiming, drawAtRest, drawTurn, type Scene, slotPlace } from "./draw";
import { layOut } from "./layout";
import { durationOf } from "./replay";
import { slotsOf, type Turn } from "./turn";

export interface Motion {
  readonly turn: Turn;
  /** In seconds. */
  readonly began: number;
}

interface Props {
  width: number;
  /** The balls that the track must hold. */
  capacity: number;
  scene: Scene;
  motion: Motion | undefined;
  onRest: () => void;
  onAim: (slot: number) => void;
  onShoot: (slot: number) => void;
  onSwap: () => void;
}

function describeAim({ position: { chain }, color, slot, heat }: Scene): string {
  const sides = [chain[slot - 1], chain[slot]].map((ball, side) =>
    ball === undefined ? ["the start", "the end"][side] : ballName(ball),
  );
  const value = color === undefined ? undefined : heat?.(color, slot);
  return `Slot ${slot}, between ${sides.join(" and ")}${value ? `: ${value.meaning}` : ""}`;
}

export function Board({ width, capacity, scene, motion, onRest, onAim, onShoot, onSwap }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const layout = useMemo(() => layOut(width, capacity), [width, capacity]);
  const { size } = layout;
  const scale = sharpness(size, width);

  useFrames((now) => {
    if (!canvas.current) return false;
    const brush = freshBrush(canvas.current, size, scale);
    if (motion) {
      drawTurn(brush, layout, scene, motion.turn, now - motion.began);
      if (now - motion.began > durationOf(motion.turn)) onRest();
      return true;
    }
    drawAiming(brush, layout, scene, prefersStillness() ? 0 : now);
    return scene.hint !== undefined && !prefersStillness();
  });

  function nearestSlot(event: MouseEvent): number {
    const pointer = pointerAt(event, size);
    const gap = (slot: number) => distance(pointer, slotPlace(layout, scene.position, slot));
    return slotsOf(scene.position).reduce((best, slot) => (gap(slot) < gap(best) ? slot : best));
  }

  const pointing = useShooting({
    isOnShooter: (event) => distance(pointerAt(event, size), layout.shooter) < layout.shooterRadius * 2.4,
    aim: (event) => onAim(nearestSlot(event)),
    shoot: (event) => onShoot(nearestSlot(event)),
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
        inputs={[scene.position, scene.color, scene.heat, motion]}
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
        aria-valuemax={scene.position.chain.length}
        aria-valuenow={scene.slot}
        aria-valuetext={describeAim(scene)}
        {...pointing}
      />
    </>
  );
}
