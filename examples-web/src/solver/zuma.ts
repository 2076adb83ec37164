// The library, loaded once for each thread that imports this.

import { load } from "zuma-solver";

export const zuma = await load();
