import type { ListedMode, ModeListing } from '../ui/mode-listing';
import { MODES } from '.';

const listings = import.meta.glob<ModeListing>('./*/listing.ts', {
  eager: true,
  import: 'listing',
});

export const LISTED_MODES = MODES.map((entry): ListedMode => {
  const listing = listings[`./${entry.id}/listing.ts`];
  if (!listing) throw new Error(`The mode "${entry.id}" has no listing.ts`);
  return { ...entry, ...listing };
});
