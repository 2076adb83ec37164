// The library as stored text: JSON with a version. Version 1 has no ids, and fewer fields in a level.
// Later releases must go on reading both.

import { causeOf } from "../ui/words";
import { type Entry, type Library, type Pack, select } from "./library";
import { field, levelOfRecord, recordOf, textIn } from "./record";

const VERSION = 2;

export interface Parsed {
  /** Missing if no level could be read. */
  readonly library?: Library;
  /** What could not be read, as stored text of its own. */
  readonly rest?: string;
  readonly problems: readonly string[];
}

const storedLevel = (level: Entry) => ({ id: level.id, ...recordOf(level) });

const storedPack = ({ id, name, levels }: Pack) => ({ id, name, levels: levels.map(storedLevel) });

export const formatLibrary = ({ packs, packIndex, levelIndex }: Library) =>
  JSON.stringify({ version: VERSION, packIndex, levelIndex, packs: packs.map(storedPack) });

function listIn(record: unknown, name: string): unknown[] {
  const list = field(record, name);
  if (!Array.isArray(list) || list.length === 0) throw new Error(`the ${name} are missing`);
  return list;
}

type ReadLevel = (record: unknown, index: number) => Entry;

/** Another tab stores all of its levels at every key, so those that are known are not read again. */
function levelReader(known: readonly Pack[]): ReadLevel {
  const levels = known.flatMap((pack) => pack.levels);
  const byText = new Map(levels.map((level) => [JSON.stringify(storedLevel(level)), level]));
  return (record, index) =>
    byText.get(JSON.stringify(record)) ?? { ...levelOfRecord(record), id: textIn(record, "id") || `${index}` };
}

function readPack(stored: unknown, index: number, readLevel: ReadLevel) {
  const name = textIn(stored, "name");
  const levels: Entry[] = [];
  const unread: unknown[] = [];
  const problems: string[] = [];
  for (const [i, record] of listIn(stored, "levels").entries()) {
    try {
      levels.push(readLevel(record, i));
    } catch (error) {
      unread.push(record);
      problems.push(`${name}, level ${i + 1}: ${causeOf(error)}.`);
    }
  }
  return { pack: { id: textIn(stored, "id") || `${index}`, name, levels }, rest: { name, levels: unread }, problems };
}

function readLibrary(stored: unknown, known: readonly Pack[]): Parsed {
  const version = field(stored, "version");
  if (version !== 1 && version !== VERSION) {
    throw new Error(`it is of version ${version ?? "unknown"}, and this page reads up to ${VERSION}`);
  }
  const readLevel = levelReader(known);
  const readings = listIn(stored, "packs").map((pack, index) => readPack(pack, index, readLevel));
  const hasLevels = ({ levels }: { levels: readonly unknown[] }) => levels.length > 0;
  const packs = readings.map(({ pack }) => pack).filter(hasLevels);
  const rest = readings.map(({ rest }) => rest).filter(hasLevels);
  const index = (name: string) => Math.trunc(Number(field(stored, name))) || 0;
  const all = { packs, packIndex: 0, levelIndex: 0 };
  return {
    library: packs.length > 0 ? select(all, index("packIndex"), index("levelIndex")) : undefined,
    rest: rest.length > 0 ? JSON.stringify({ version, packs: rest }) : undefined,
    problems: readings.flatMap(({ problems }) => problems),
  };
}

/** A level that cannot be read costs no other. */
export function parseLibrary(text: string, known: readonly Pack[] = []): Parsed {
  try {
    return readLibrary(JSON.parse(text), known);
  } catch (error) {
    return { rest: text, problems: [`The whole of it: ${causeOf(error)}.`] };
  }
}
