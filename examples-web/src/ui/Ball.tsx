// A ball's picture, as an element. Whatever holds it gives the label.

export function Ball({ ball }: { ball: number }) {
  return <span class={`ball ball-${ball}`} aria-hidden="true" />;
}
