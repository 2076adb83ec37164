// The pack that the page starts with. A stored one is the user's own, and may be of an earlier release.

import type { Library, Pack } from "./library";
import { hasSameLevels } from "./merge";
import { readPack } from "./packs";
import text from "./tour.csv?raw";

/** Its ids are the same in every tab. */
export const TOUR: Pack = {
  id: "tour",
  name: "Tour",
  levels: readPack(text).levels.map((level, index) => ({ ...level, id: `${index}` })),
};

export const hasTour = ({ packs }: Library) => packs.some((pack) => hasSameLevels(pack, TOUR));
