import { msg } from '@lit/localize';
import bombUrl from 'drawing:bomb';
import compassUrl from 'drawing:compass';
import footprintsUrl from 'drawing:footprints';
import frameUrl from 'drawing:framed-picture';
import letterUrl from 'drawing:love-letter';
import mapUrl from 'emoji:world-map';
import { type Badge, featOf } from '../../ui/album/badge';
import {
  PIECES,
  type Postcard,
  STARS_FOR_FRAME,
  pieceCount,
  starCount,
} from '../../ui/album/postcards/postcard';
import { postcards } from './postcards';
import { endlessTotals, levelsCleared } from './progress';
import { CHAPTER_COUNT } from './rules/chapters';
import type { Records } from '../../store/formats/records';

const most = (records: Records, countOf: (postcard: Postcard) => number): number =>
  [...postcards.named(records), ...postcards.further(records)].reduce(
    (best, each) => Math.max(best, countOf(each)),
    0,
  );

export const badges: readonly Badge[] = [
  {
    id: 'first-steps',
    emblem: footprintsUrl,
    name: () => msg('First steps'),
    task: () => msg('Clear a level of the Journey.'),
    progress: (records) => [levelsCleared(records) + endlessTotals(records).cleared, 1],
  },
  {
    id: 'postcard',
    emblem: letterUrl,
    name: () => msg('Greetings'),
    task: () => msg('Collect all ten pieces of a postcard.'),
    progress: (records) => [most(records, pieceCount), PIECES],
  },
  {
    id: 'gold-frame',
    emblem: frameUrl,
    name: () => msg('Gold frame'),
    task: () => msg('Earn all 30 stars of a chapter.'),
    progress: (records) => [most(records, starCount), STARS_FOR_FRAME],
  },
  {
    id: 'last-tick',
    emblem: bombUrl,
    name: () => msg('Last tick'),
    task: () => msg('Put out a fuse that is at 1, and finish the board.'),
    progress: featOf('last-tick'),
  },
  {
    id: 'explorer',
    emblem: compassUrl,
    name: () => msg('Explorer'),
    task: () => msg('Clear a level in each of the 16 chapters.'),
    progress: (records) => [
      postcards.named(records).filter((each) => pieceCount(each) > 0).length,
      CHAPTER_COUNT,
    ],
  },
  {
    id: 'endless-road',
    emblem: mapUrl,
    name: () => msg('Off the map'),
    task: () => msg('Clear a level of the Endless Road.'),
    progress: (records) => [endlessTotals(records).cleared, 1],
  },
];
