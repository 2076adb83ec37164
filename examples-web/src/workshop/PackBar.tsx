// Chooses, renames, opens, saves and deletes packs.

import { useRef, useState } from "preact/hooks";
import { addPack, type Library, openPack, removePack } from "../library/library";
import { PackPicker } from "../library/PackPicker";
import { change, remove } from "../library/state";
import { Button, IconButton } from "../ui/Button";
import { useStore } from "../ui/store";
import { STARTER } from "./edits";
import { openFile } from "./opening";
import { PackName } from "./PackName";
import { isSaving, savePack } from "./saving";

/** The page guesses no encoding. These are the ones that spreadsheets commonly write. */
const ENCODINGS = ["UTF-8", "UTF-16", "Windows-1250", "Windows-1251", "Windows-1252", "Shift_JIS", "GBK", "EUC-KR"];

export function PackBar({ library }: { library: Library }) {
  const picker = useRef<HTMLInputElement>(null);
  const [encoding, setEncoding] = useState(ENCODINGS[0]);
  const [renamed, setRenamed] = useState<string>();
  const isProving = useStore(isSaving);
  const pack = openPack(library);
  const { id, name } = pack;

  async function open(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) await openFile(file, encoding);
    // Otherwise picking the same file again, once it is mended, would do nothing.
    input.value = "";
  }

  const addEmpty = () =>
    change((all) => addPack(all, { name: "My pack", levels: [{ ...STARTER, name: "New level" }] }));

  return (
    <div class="row pack-bar">
      <div class="row packs">
        {renamed === id ? <PackName pack={pack} onDone={() => setRenamed(undefined)} /> : <PackPicker />}
        <IconButton icon="edit" label="Rename pack" once onClick={() => setRenamed(id)} />
        <IconButton icon="plus" label="New pack" once onClick={addEmpty} />
        <IconButton
          icon="trash"
          label="Delete pack"
          disabled={library.packs.length === 1}
          once
          onClick={() => remove(name, removePack)}
        />
      </div>
      <div class="segments">
        <Button icon="open" once onClick={() => picker.current?.click()}>
          Open
        </Button>
        <select
          aria-label="Encoding of the file to open"
          title="Encoding of the file to open"
          value={encoding}
          onChange={({ currentTarget }) => setEncoding(currentTarget.value)}
        >
          {ENCODINGS.map((label) => (
            <option key={label}>{label}</option>
          ))}
        </select>
      </div>
      <input ref={picker} type="file" hidden onChange={({ currentTarget }) => open(currentTarget)} />
      <Button icon="save" once disabled={isProving} onClick={() => savePack(id)}>
        {isProving ? "Proving…" : "Save CSV"}
      </Button>
    </div>
  );
}
