// A mask as the text of its cell: slots and ranges such as "0..4 9", ends included.

export function formatMask(mask: readonly boolean[]): string {
  const parts: string[] = [];
  for (const [first, isOpen] of mask.entries()) {
    if (!isOpen || mask[first - 1]) continue;
    let last = first;
    while (mask[last + 1]) last++;
    parts.push(first === last ? `${first}` : `${first}..${last}`);
  }
  return parts.length === 0 && mask.length > 0 ? "none" : parts.join(" ");
}

/** The mask for a chain whose length has changed. One with no slot left is dropped. */
export function fitMask(mask: readonly boolean[], slots: number): boolean[] {
  const fitted = Array.from({ length: slots }, (_, slot) => mask[slot] ?? false);
  return fitted.includes(true) ? fitted : [];
}
