// Opens a file as a new pack, and saves a pack that `zuma-cli check` passes.

import type { WrittenLevel } from "zuma-solver";
import { toLibrary } from "../level/convert";
import { type Level, titleOf } from "../level/level";
import { addPack, type Pack } from "../library/library";
import { readPack } from "../library/packs";
import { change } from "../library/state";
import { finalAnswer } from "../solver/ask";
import type { Answer } from "../solver/messages";
import { zuma } from "../solver/zuma";
import { download } from "../ui/download";
import { dismiss, notify } from "../ui/notices";
import { causeOf, counted } from "../ui/words";
import type { Measured } from "./measures";

const topic = "file";
const MOST_BYTES = 2_000_000;

/** Unlike a TextDecoder, a FileReader lets a byte-order mark win over the encoding. */
const decode = (file: File, encoding: string) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, encoding);
  });

/** Bytes that did not decode become NULs, which the library reports. A U+FFFD that the file really has stays. */
async function textOf(file: File, encoding: string) {
  const [text, bytes] = await Promise.all([decode(file, encoding), file.arrayBuffer()]);
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return text;
  } catch {
    return text.replaceAll("\uFFFD", "\0");
  }
}

export async function openFile(file: File, encoding: string) {
  try {
    if (file.size > MOST_BYTES) throw new Error(`it is larger than ${MOST_BYTES / 1e6} MB`);
    const { levels, problems } = readPack(await textOf(file, encoding));
    const name = file.name.replace(/\.\w+$/, "");
    if (levels.length > 0) change((all) => addPack(all, { name, levels }));
    const text = `Opened ${counted(levels.length, "level")} from ${file.name}.`;
    if (problems.length === 0 && levels.length > 0) notify({ topic, tone: "news", text });
    else notify({ topic, tone: "problem", text, details: problems });
  } catch (error) {
    notify({ topic, tone: "problem", text: `${file.name} could not be read: ${causeOf(error)}.` });
  }
}

async function verdictOn(position: Level, known: Answer) {
  const outcome = known.report?.outcome;
  const isSettled = known.isFinal || outcome === "optimal" || outcome === "impossible";
  return (isSettled ? known : await finalAnswer({ task: "solve", position })).report;
}

/** A level that would fail the check is never saved, and never left out without asking. */
export async function savePack({ name, levels }: Pack, measured: Measured) {
  const proven: WrittenLevel[] = [];
  const details: string[] = [];
  for (const [index, level] of levels.entries()) {
    const report = await verdictOn(level, measured(level));
    const fault = report?.outcome === "impossible" ? "cannot be won" : "has no proven par";
    if (report?.outcome === "optimal") proven.push({ ...toLibrary(level), par: report.lowerBound });
    else details.push(`${index + 1}. ${titleOf(level)} ${fault}.`);
  }
  function save() {
    dismiss(topic);
    try {
      download(`${name}.csv`, zuma.writePack(proven));
    } catch (error) {
      notify({ topic, tone: "problem", text: `Not saved: ${causeOf(error)}.` });
    }
  }
  if (details.length === 0) return save();
  notify({
    topic,
    tone: "problem",
    text: `Not saved: ${counted(details.length, "level")} would fail zuma-cli check.`,
    details,
    action: proven.length > 0 ? { label: `Save the other ${proven.length}`, run: save } : undefined,
  });
}
