// A mask as packs write it: slots and ranges such as "0..4,9,12..", ends included.

export function parseMask(text: string, slots: number): boolean[] {
  if (text === "") return [];
  const mask = new Array<boolean>(slots).fill(false);
  for (const part of text.split(",").map((part) => part.trim())) {
    const range = /^(\d*)\.\.(\d*)$/.exec(/^\d+$/.test(part) ? `${part}..${part}` : part);
    if (!range) throw new Error(`"${part}" is not a slot, or a range such as 0..4`);
    const [first, last] = [Number(range[1] || 0), Number(range[2] || slots - 1)];
    if (Math.max(first, last) >= slots) throw new Error(`the last slot is ${slots - 1}`);
    if (first > last) throw new Error(`the range ${part} is empty`);
    mask.fill(true, first, last + 1);
  }
  return mask;
}

export function formatMask(mask: readonly boolean[]): string {
  const parts: string[] = [];
  for (const [first, isOpen] of mask.entries()) {
    if (!isOpen || mask[first - 1]) continue;
    let last = first;
    while (mask[last + 1]) last++;
    parts.push(first === last ? `${first}` : `${first}..${last}`);
  }
  return parts.join(",");
}

/** The mask for a chain whose length has changed. One with no slot left is dropped. */
export function fitMask(mask: readonly boolean[], slots: number): boolean[] {
  const fitted = Array.from({ length: slots }, (_, slot) => mask[slot] ?? false);
  return fitted.includes(true) ? fitted : [];
}
