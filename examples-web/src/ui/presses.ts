// Keeps a double click, a double tap or a bouncing key from acting twice. The first press often
// puts something else under the pointer or the focus, so the second is stopped for the whole page.

/** The usual time of a double click. */
const REPEAT_MILLIS = 500;
/** Two taps of a finger land this far apart. */
const REPEAT_PIXELS = 24;

type Press = PointerEvent | KeyboardEvent;

/** The last press that acted, and when it was last felt. */
let last: { readonly press: Press; readonly time: number } | undefined;
let isGuarded = false;
let wasGuarded = false;
let isIgnoring = false;

function isSame(a: Press, b: Press): boolean {
  if ("code" in a) return "code" in b && a.code === b.code;
  return "clientX" in b && Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) <= REPEAT_PIXELS;
}

function stop(event: Event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function begin(press: Press) {
  const isHeld = "repeat" in press && press.repeat;
  wasGuarded = isGuarded;
  isGuarded &&= !!last && isSame(last.press, press) && (isHeld || press.timeStamp - last.time < REPEAT_MILLIS);
  isIgnoring = isGuarded;
  if (isIgnoring) stop(press);
  else last = { press, time: press.timeStamp };
}

function goOn(event: Event) {
  if (isIgnoring) stop(event);
  else if (last) last = { ...last, time: event.timeStamp };
}

/** The system may be set to a slower double click. */
function count(event: MouseEvent) {
  isIgnoring ||= wasGuarded && event.detail === 2;
  goOn(event);
}

function end(event: Event) {
  goOn(event);
  isIgnoring = false;
}

/** Must come before any other listener of the window. */
export function watchPresses() {
  const first = { capture: true };
  for (const type of ["pointerdown", "keydown"] as const) addEventListener(type, begin, first);
  addEventListener("mousedown", count, first);
  addEventListener("pointerup", goOn, first);
  for (const type of ["click", "pointercancel", "keyup"]) addEventListener(type, end, first);
}

/** The latest press does nothing if it comes again at once: the same key, or the same place. */
export function ignoreSecondPress() {
  isGuarded = true;
}
