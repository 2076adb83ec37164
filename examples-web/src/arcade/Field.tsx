// The arcade's canvas. It runs the game's clock, and takes the pointer.

import { useRef } from "preact/hooks";
import { bearing, distance } from "../geometry/point";
import { Backdrop } from "../ui/Backdrop";
import { freshBrush, pointerAt, prefersStillness, sharpness, useFrames } from "../ui/canvas";
import { useShooting } from "../ui/shooting";
import { RADIUS } from "./course";
import { drawCourse, drawGame } from "./draw";
import type { Game } from "./game";

interface Props {
  game: Game;
  width: number;
  isPaused: boolean;
  showsAdvice: boolean;
  onFrame: () => void;
  onShoot: () => void;
  onSwap: () => void;
}

export function Field({ game, width, isPaused, showsAdvice, onFrame, onShoot, onSwap }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const lastFrame = useRef<number | undefined>(undefined);
  const { course } = game;
  const scale = sharpness(course.size, width);

  useFrames((now) => {
    if (!canvas.current) return false;
    game.advance(isPaused ? 0 : now - (lastFrame.current ?? now));
    lastFrame.current = isPaused ? undefined : now;
    const brush = freshBrush(canvas.current, course.size, scale);
    drawGame(brush, game, { showsAdvice, isStill: prefersStillness() });
    onFrame();
    return !isPaused;
  });

  const aim = (event: PointerEvent) => game.aimAt(bearing(course.shooter, pointerAt(event, course.size)));
  const pointing = useShooting({
    isOnShooter: (event) => distance(pointerAt(event, course.size), course.shooter) < RADIUS * 2.6,
    aim: (event) => game.player === "person" && aim(event),
    shoot(event) {
      aim(event);
      onShoot();
    },
    swap: onSwap,
  });

  return (
    <>
      <Backdrop size={course.size} scale={scale} paint={(brush) => drawCourse(brush, course)} />
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: the role hands the arrow keys to the game */}
      <canvas
        ref={canvas}
        class={`board ${game.player === "person" && !isPaused ? "gripped" : ""}`}
        style={{ aspectRatio: `${course.size.width} / ${course.size.height}` }}
        tabIndex={0}
        role="application"
        aria-label="Arcade. The arrow keys aim, H aims at the hint, S swaps, and Space shoots"
        {...pointing}
      />
    </>
  );
}
