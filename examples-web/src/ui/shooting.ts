// Shooting by mouse and by touch: moving aims, and letting go shoots. The right button, or a press
// on the shooter, swaps.

import { useRef } from "preact/hooks";

interface Shooting {
  isOnShooter: (event: PointerEvent) => boolean;
  aim: (event: PointerEvent) => void;
  shoot: (event: PointerEvent) => void;
  swap: () => void;
}

const [MAIN_BUTTON, RIGHT_BUTTON] = [0, 2];

export function useShooting({ isOnShooter, aim, shoot, swap }: Shooting) {
  // A drag that began elsewhere, as in selecting text, must not end in a shot.
  const isPressed = useRef(false);
  const release = () => {
    isPressed.current = false;
  };
  const aimUnlessOnShooter = (event: PointerEvent) => isOnShooter(event) || aim(event);
  return {
    onPointerMove: aimUnlessOnShooter,
    onPointerDown(event: PointerEvent) {
      isPressed.current = event.button === MAIN_BUTTON;
      if (event.button === RIGHT_BUTTON) swap();
      else aimUnlessOnShooter(event);
    },
    onPointerUp(event: PointerEvent) {
      if (isPressed.current) (isOnShooter(event) ? swap : shoot)(event);
      release();
    },
    onPointerLeave: release,
    onContextMenu: (event: Event) => event.preventDefault(),
  };
}
