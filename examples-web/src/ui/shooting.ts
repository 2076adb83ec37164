// Shooting by mouse and by touch: moving aims, and letting go shoots. The right button, or a press
// on the shooter, swaps. A swipe is left to scroll the page.

import { useRef } from "preact/hooks";

interface Shooting {
  isOnShooter: (event: PointerEvent) => boolean;
  aim: (event: PointerEvent) => void;
  shoot: (event: PointerEvent) => void;
  swap: () => void;
}

const [MAIN_BUTTON, RIGHT_BUTTON] = [0, 2];
/** A finger that moves farther than this is not tapping. */
const TAP_PIXELS = 14;

const isSwipe = (from: PointerEvent, to: PointerEvent) =>
  to.pointerType !== "mouse" && Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY) > TAP_PIXELS;

export function useShooting({ isOnShooter, aim, shoot, swap }: Shooting) {
  // A drag that began elsewhere, as in selecting text, must not end in a shot.
  const press = useRef<PointerEvent | undefined>(undefined);
  const release = () => {
    press.current = undefined;
  };
  return {
    onPointerMove(event: PointerEvent) {
      if (press.current && isSwipe(press.current, event)) release();
      if (event.pointerType === "mouse" && !isOnShooter(event)) aim(event);
    },
    onPointerDown(event: PointerEvent) {
      // A second finger makes a pinch.
      press.current = event.button === MAIN_BUTTON && event.isPrimary ? event : undefined;
      if (event.button === RIGHT_BUTTON) swap();
    },
    onPointerUp(event: PointerEvent) {
      if (press.current && !isSwipe(press.current, event)) (isOnShooter(event) ? swap : shoot)(event);
      release();
    },
    onPointerLeave: release,
    onPointerCancel: release,
    onContextMenu: (event: Event) => event.preventDefault(),
  };
}
