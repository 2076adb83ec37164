// The manual's first example. It has no top-level await, which a CommonJS or a classic script lacks.

import { load } from "zuma-solver";

load().then((zuma) => console.log(`result ${zuma.solve("RRWWRRBBRR", "WB").shots}`));
