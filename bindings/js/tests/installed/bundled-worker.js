// A worker that Vite bundles. Its default format for workers has no top-level await.

import { load } from "zuma-solver";
import { play } from "./play.js";

load().then((zuma) => postMessage(play(zuma)));
