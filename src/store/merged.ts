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
