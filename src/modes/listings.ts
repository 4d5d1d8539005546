import type { ModeEntry } from '../ui/pages/mode-entry';
import type { ListedMode, ModeListing } from '../ui/pages/mode-listing';

const listings = import.meta.glob<ModeListing>('./*/listing.ts', {
  eager: true,
  import: 'listing',
});

export function withListing(entry: ModeEntry): ListedMode {
  const listing = listings[`./${entry.id}/listing.ts`];
  if (!listing) throw new Error(`The mode "${entry.id}" has no listing.ts`);
  return { ...entry, ...listing };
}
