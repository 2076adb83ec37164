// The library, loaded once for each thread that imports this.

import { load, type Zuma } from "zuma-solver";

const RETRY_MILLIS = 500;

/** A module that fails to load stays failed until a reload, so its download gets further tries here. */
async function loadPatiently(tries: number): Promise<Zuma> {
  try {
    return await load();
  } catch (error) {
    if (tries === 1) throw error;
    await new Promise((resume) => setTimeout(resume, RETRY_MILLIS));
    return loadPatiently(tries - 1);
  }
}

export const zuma = await loadPatiently(3);
