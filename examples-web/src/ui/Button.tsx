// Buttons, and the line icons on them.

import type { ComponentChildren } from "preact";
import { ignoreSecondPress } from "./presses";

const ICONS = {
  back: "M15 5l-7 7 7 7",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  eraser: "M9 20l-5-5L14 5l7 7-8 8zM9 10l7 7M13 20h7",
  eye: "M2 12q10-13 20 0-10 13-20 0zM12 10a2 2 0 100 4 2 2 0 000-4",
  forward: "M9 5l7 7-7 7",
  grid: "M4 20v-6M9.3 20V5M14.7 20V10M20 20v-3",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  link: "M9 15l6-6M11 6l1-1a4.9 4.9 0 017 7l-1 1M13 18l-1 1a4.9 4.9 0 01-7-7l1-1",
  minus: "M6 12h12",
  open: "M12 15V4M7 9l5-5 5 5M4 15v5h16v-5",
  pause: "M8 5v14M16 5v14",
  play: "M7 4l13 8-13 8z",
  plus: "M12 6v12M6 12h12",
  restart: "M5 9a8 8 0 11-.6 5M4 4v5h5",
  save: "M12 4v11M7 10l5 5 5-5M4 15v5h16v-5",
  spark: "M12 3q1 8 9 9-8 1-9 9-1-8-9-9 8-1 9-9z",
  swap: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 010 10H9",
};

type IconName = keyof typeof ICONS;

export function Icon({ icon }: { icon: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[icon]} />
    </svg>
  );
}

interface Common {
  icon: IconName;
  onClick: () => void;
  disabled?: boolean;
  /** For a button whose second press would do something else: a double press then counts as one. */
  once?: boolean;
}

interface ButtonProps extends Common {
  children: ComponentChildren;
  primary?: boolean;
  /** Makes it a switch. */
  pressed?: boolean;
  shortcut?: string;
}

/** A disabled button keeps the focus, so a keyboard's place is not lost when it runs out. */
const behavior = ({ onClick, disabled, once }: Common) => ({
  "aria-disabled": disabled,
  onClick() {
    if (disabled) return;
    if (once) ignoreSecondPress();
    onClick();
  },
});

export function Button(props: ButtonProps) {
  const { icon, children, primary, pressed, shortcut } = props;
  return (
    <button
      type="button"
      class={primary ? "primary" : undefined}
      aria-pressed={pressed}
      aria-keyshortcuts={shortcut}
      {...behavior(props)}
    >
      <Icon icon={icon} />
      {children}
      {shortcut && <span class="key" data-key={shortcut} aria-hidden="true" />}
    </button>
  );
}

export function IconButton(props: Common & { label: string }) {
  const { icon, label } = props;
  return (
    <button type="button" class="square" aria-label={label} title={label} {...behavior(props)}>
      <Icon icon={icon} />
    </button>
  );
}
