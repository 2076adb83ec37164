// Opens a file: a pack, or stored work that the page once offered as a download.

import { parseLibrary } from "../library/format";
import { addPack, select } from "../library/library";
import { readPack } from "../library/packs";
import { withMissing } from "../library/recovery";
import { change, library } from "../library/state";
import { type Notice, notify } from "../ui/notices";
import { causeOf, counted } from "../ui/words";

const topic = "file";
/** More than the largest pack that a browser stores, so it only keeps out a file that is no pack. */
const MOST_BYTES = 16_000_000;

type Outcome = Omit<Notice, "topic">;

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

async function openPackFile(file: File, encoding: string): Promise<Outcome> {
  const { levels, problems, hasErrors } = readPack(await textOf(file, encoding));
  if (levels.length > 0) change((all) => addPack(all, { name: file.name.replace(/\.\w+$/, ""), levels }));
  return {
    tone: hasErrors || levels.length === 0 ? "problem" : "news",
    text: `Opened ${counted(levels.length, "level")} from ${file.name}.`,
    details: problems.length > 0 ? problems : undefined,
  };
}

async function openStoredWork(file: File): Promise<Outcome> {
  const { library: found, problems } = parseLibrary(await file.text());
  const had = library.value.packs.length;
  if (found) {
    change((all) => {
      const grown = withMissing(all, found.packs);
      return grown === all ? all : select(grown, all.packs.length, 0);
    });
  }
  const added = library.value.packs.length - had;
  const others = added < (found?.packs.length ?? 0) ? " You have its other packs already." : "";
  const text = `Opened ${counted(added, "pack")} from ${file.name}.${others}`;
  return problems.length > 0 ? { tone: "problem", text, details: problems } : { tone: "news", text };
}

export async function openFile(file: File, encoding: string) {
  try {
    if (file.size > MOST_BYTES) throw new Error(`it is larger than ${MOST_BYTES / 1e6} MB`);
    notify({ topic, ...(await (file.name.endsWith(".json") ? openStoredWork(file) : openPackFile(file, encoding))) });
  } catch (error) {
    notify({ topic, tone: "problem", text: `${file.name} could not be read: ${causeOf(error)}.` });
  }
}
