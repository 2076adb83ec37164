// Chooses the open pack.

import { useStore } from "../ui/store";
import { select } from "./library";
import { change, library } from "./state";

export function PackPicker() {
  const { packs, packIndex } = useStore(library);
  return (
    <select
      aria-label="Pack"
      value={packIndex}
      onChange={({ currentTarget }) => change((all) => select(all, currentTarget.selectedIndex, 0))}
    >
      {packs.map((pack, index) => (
        <option key={index} value={index}>
          {pack.name}
        </option>
      ))}
    </select>
  );
}
