// One game's field on a canvas. The player's also takes the pointer.

import { useRef } from "preact/hooks";
import { bearing, distance } from "../geometry/point";
import { Backdrop } from "../ui/Backdrop";
import { freshBrush, pointerAt, prefersStillness, sharpness, useFrames } from "../ui/canvas";
import { useShooting } from "../ui/shooting";
import { type Course, RADIUS } from "./course";
import { drawCourse, drawGame } from "./draw";
import type { Game } from "./game";
import { isOnRing } from "./marks";

interface Props {
  game: Game;
  course: Course;
  width: number;
  isPaused: boolean;
  showsAdvice: boolean;
  /** Is called before each drawing, with the time in seconds. */
  onFrame?: (now: number) => void;
}

/** Half the width of a fingertip, in pixels. */
const FINGER = 18;

function Picture({ game, course, width, isPaused, showsAdvice, onFrame, attributes }: Props & { attributes: object }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { size } = course;
  const scale = sharpness(size, width);
  useFrames((now) => {
    if (!canvas.current) return false;
    game.layOn(course);
    onFrame?.(now);
    drawGame(freshBrush(canvas.current, size, scale), game, { showsAdvice, isStill: prefersStillness() });
    return !isPaused;
  });
  return (
    <>
      <Backdrop size={size} scale={scale} inputs={[course]} paint={(brush) => drawCourse(brush, course)} />
      <canvas ref={canvas} style={{ aspectRatio: `${size.width} / ${size.height}` }} {...attributes} />
    </>
  );
}

export function RivalField(props: Props) {
  return (
    <Picture {...props} attributes={{ class: "watched", role: "img", "aria-label": "The greedy player's field" }} />
  );
}

export function Field(props: Props & { onAim: () => void; onShoot: () => void; onSwap: () => void }) {
  const { game, course, width, showsAdvice, onAim, onShoot, onSwap } = props;
  const { size, shooter } = course;
  const aimAt = (event: PointerEvent) => game.aimAt(bearing(shooter, pointerAt(event, size)));
  const pointing = useShooting({
    isOnShooter: (event) => distance(pointerAt(event, size), shooter) < RADIUS * 2.6,
    aim(event) {
      if (game.player !== "person") return;
      aimAt(event);
      onAim();
    },
    shoot(event) {
      const slack = event.pointerType === "touch" ? (FINGER * size.width) / width : 0;
      if (showsAdvice && isOnRing(game, pointerAt(event, size), slack)) game.aimAtHint();
      else aimAt(event);
      onShoot();
    },
    swap: onSwap,
  });
  const attributes = {
    class: "board",
    tabIndex: 0,
    role: "application",
    "aria-label": "Arcade. The arrow keys aim, H aims at the hint, S swaps, and Space shoots",
    ...pointing,
  };
  return <Picture {...props} attributes={attributes} />;
}
