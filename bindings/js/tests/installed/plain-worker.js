// A worker with no bundler. Import maps do not reach it, so it names the file.

import { load } from "./node_modules/zuma-solver/dist/browser.js";
import { play } from "./play.js";

postMessage(play(await load()));
