/** The entries of both. Where both have a key, `combine` makes one entry of the two. */
export function merged<Entry>(
  ours: Record<string, Entry>,
  theirs: Record<string, Entry>,
  combine: (a: Entry, b: Entry) => Entry,
): Record<string, Entry> {
  const entries = new Map(Object.entries(ours));
  for (const [key, entry] of Object.entries(theirs)) {
    entries.set(key, combine(entries.get(key) ?? entry, entry));
  }
  return Object.fromEntries(entries);
}

/** An order for what ties in all that matters, so that either side of a merge chooses alike. */
export function compareAsText(a: unknown, b: unknown): number {
  const [first, second] = [JSON.stringify(a), JSON.stringify(b)];
  return Number(first > second) - Number(first < second);
}

export const firstInText = <Entry>(a: Entry, b: Entry): Entry => (compareAsText(a, b) > 0 ? b : a);
