// Puts the page up, once the library has loaded.

import { render } from "preact";
import { ballStyles } from "../art/ball";
import { recoverAside } from "../library/recovery";
import { watchPresses } from "../ui/presses";
import { App } from "./App";
import { followAddress } from "./route";

export function start(root: HTMLElement) {
  document.adoptedStyleSheets = [ballStyles()];
  watchPresses();
  recoverAside();
  followAddress();
  root.replaceChildren();
  render(<App />, root);
}
