// Chooses, opens, saves and deletes packs.

import { useRef, useState } from "preact/hooks";
import { addPack, type Library, openPack, removePack } from "../library/library";
import { PackPicker } from "../library/PackPicker";
import { change } from "../library/state";
import { Button, IconButton } from "../ui/Button";
import { notify } from "../ui/notices";
import { STARTER } from "./edits";
import { openFile, savePack } from "./files";
import type { Measured } from "./measures";

/** The page guesses no encoding. These are the ones that spreadsheets commonly write. */
const ENCODINGS = ["UTF-8", "UTF-16", "Windows-1250", "Windows-1251", "Windows-1252", "Shift_JIS", "GBK", "EUC-KR"];

export function PackBar({ library, measured }: { library: Library; measured: Measured }) {
  const picker = useRef<HTMLInputElement>(null);
  const [encoding, setEncoding] = useState(ENCODINGS[0]);
  const [isSaving, setSaving] = useState(false);

  async function open(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) await openFile(file, encoding);
    // Otherwise picking the same file again, once it is mended, would do nothing.
    input.value = "";
  }

  function save() {
    setSaving(true);
    savePack(openPack(library), measured).finally(() => setSaving(false));
  }

  function remove() {
    change(removePack);
    notify({ topic: "pack", tone: "news", text: `Deleted ${openPack(library).name}. Undo brings it back.` });
  }

  const addEmpty = () =>
    change((all) => addPack(all, { name: "My pack", levels: [{ ...STARTER, name: "New level" }] }));

  return (
    <div class="row pack-bar">
      <div class="row packs">
        <PackPicker />
        <IconButton icon="plus" label="New pack" onClick={addEmpty} />
        <IconButton icon="trash" label="Delete pack" disabled={library.packs.length === 1} onClick={remove} />
      </div>
      <div class="segments">
        <Button icon="open" onClick={() => picker.current?.click()}>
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
      <Button icon="save" disabled={isSaving} onClick={save}>
        {isSaving ? "Proving…" : "Save CSV"}
      </Button>
    </div>
  );
}
