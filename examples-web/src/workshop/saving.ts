// Saves a pack that `zuma-cli check` passes. A level that would fail it is never saved, and never
// left out without asking. What is saved is the pack as it is at that moment.

import type { Report, WrittenLevel } from "zuma-solver";
import { toLibrary } from "../level/convert";
import { keyOf, type Level, titleOf } from "../level/level";
import type { Pack } from "../library/library";
import { library } from "../library/state";
import { finalAnswer } from "../solver/ask";
import { zuma } from "../solver/zuma";
import { download } from "../ui/download";
import { dismiss, notify } from "../ui/notices";
import { Store } from "../ui/store";
import { causeOf, counted } from "../ui/words";
import { measured } from "./measures";
import { repeatsIn } from "./repeats";

const topic = "file";

type Reports = Map<string, Report | undefined>;

export const isSaving = new Store(false);

async function reportOn(position: Level) {
  const known = measured(position);
  const outcome = known.report?.outcome;
  const isSettled = (known.isFinal && !known.error) || outcome === "optimal" || outcome === "impossible";
  return (isSettled ? known : await finalAnswer({ task: "solve", position })).report;
}

/** The pack may be edited while its pars are proven, so this goes on until it has caught up. */
async function settledPack(id: string, reports: Reports): Promise<Pack> {
  const pack = library.value.packs.find((each) => each.id === id);
  if (!pack) throw new Error("the pack has been deleted");
  const unsettled = pack.levels.filter((level) => !reports.has(keyOf(level)));
  for (const level of unsettled) reports.set(keyOf(level), await reportOn(level));
  return unsettled.length === 0 ? pack : settledPack(id, reports);
}

function faultOf(level: Level, report: Report | undefined): string | undefined {
  if (report?.outcome !== "optimal") return report?.outcome === "impossible" ? "cannot be won" : "has no proven par";
  try {
    zuma.writePack([toLibrary(level)]);
    return undefined;
  } catch (error) {
    return `cannot be written: ${causeOf(error)}`;
  }
}

/** The title is cut, since a name that is too long is one of the faults. */
const labelOf = (level: Level, index: number) => `${index + 1}. ${titleOf(level).slice(0, 80)}`;

function write({ name, levels }: Pack, written: readonly WrittenLevel[]) {
  download(`${name}.csv`, zuma.writePack(written));
  const details = repeatsIn(levels).flatMap((repeat, i) => (repeat ? `${labelOf(levels[i], i)}: ${repeat}` : []));
  if (details.length === 0) dismiss(topic);
  else notify({ topic, tone: "news", text: `Saved. ${name} has ${counted(details.length, "repeat")}:`, details });
}

async function save(id: string, mayLeaveOut: readonly string[]) {
  const reports: Reports = new Map();
  const pack = await settledPack(id, reports);
  const proven: WrittenLevel[] = [];
  const failing: string[] = [];
  const details: string[] = [];
  for (const [index, level] of pack.levels.entries()) {
    const report = reports.get(keyOf(level));
    const fault = faultOf(level, report);
    if (fault) {
      failing.push(level.id);
      details.push(`${labelOf(level, index)} ${fault}.`);
    } else proven.push({ ...toLibrary(level), par: report?.lowerBound });
  }
  if (proven.length > 0 && failing.every((each) => mayLeaveOut.includes(each))) return write(pack, proven);
  notify({
    topic,
    tone: "problem",
    text: `Not saved: ${counted(details.length, "level")} would fail zuma-cli check.`,
    details,
    action:
      proven.length > 0 ? { label: `Save the other ${proven.length}`, run: () => savePack(id, failing) } : undefined,
  });
}

/** Takes the ids of the pack, and of the levels that the user has agreed to leave out if they fail. */
export async function savePack(id: string, mayLeaveOut: readonly string[] = []) {
  if (isSaving.value) return;
  isSaving.set(true);
  try {
    await save(id, mayLeaveOut);
  } catch (error) {
    const action = { label: "Try again", run: () => savePack(id, mayLeaveOut) };
    notify({ topic, tone: "problem", text: `Not saved, because ${causeOf(error)}.`, action });
  }
  isSaving.set(false);
}
