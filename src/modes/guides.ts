import type { Collection } from '../ui/album/collection';
import type { ModeGuide, ModeHelp, ModeRecords } from '../ui/pages/mode-guide';

const helps = import.meta.glob<ModeHelp>('./*/help.ts', { eager: true, import: 'help' });
const records = import.meta.glob<ModeRecords>('./*/records.ts', { eager: true, import: 'records' });
const collections = import.meta.glob<Collection>('./*/collection.ts', {
  eager: true,
  import: 'collection',
});

export function guideOf(mode: string): ModeGuide {
  return {
    help: helps[`./${mode}/help.ts`],
    records: records[`./${mode}/records.ts`],
    collection: collections[`./${mode}/collection.ts`],
  };
}
