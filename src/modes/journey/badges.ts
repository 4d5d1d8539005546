import { msg } from '@lit/localize';
import bombUrl from 'drawing:bomb';
import compassUrl from 'drawing:compass';
import footprintsUrl from 'drawing:footprints';
import frameUrl from 'drawing:framed-picture';
import letterUrl from 'drawing:love-letter';
import mapUrl from 'emoji:world-map';
import { visitSeries } from '../../store/totals';
import { type Badge, featOf } from '../../ui/album/badge';
import { PIECES, STARS_FOR_FRAME, pieceCount } from '../../ui/album/postcards/postcard';
import { postcards } from './postcards';
import { endlessTotals, levelsCleared, starsOf } from './progress';
import {
  CHAPTER_COUNT,
  ENDLESS_CATEGORY,
  HIGHEST_LEVEL,
  LEVEL_COUNT,
  chapterOf,
  isEndless,
} from './rules/chapters';
import type { Records } from '../../store/formats/records';

/** The most that one chapter's levels add up to. The menu asks, so no postcard is made for it. */
function most(records: Records, worthOf: (stars: number) => number): number {
  const sums = new Map<number, number>();
  const add = (level: number, stars: number): void => {
    const chapter = chapterOf(level);
    sums.set(chapter, (sums.get(chapter) ?? 0) + worthOf(stars));
  };
  for (let level = 1; level <= LEVEL_COUNT; level++) add(level, starsOf(records, level));
  visitSeries(records, ENDLESS_CATEGORY, HIGHEST_LEVEL, (level, stars) => {
    if (isEndless(level)) add(level, stars);
  });
  return [...sums.values()].reduce((best, sum) => Math.max(best, sum));
}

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
    progress: (records) => [most(records, Math.sign), PIECES],
  },
  {
    id: 'gold-frame',
    emblem: frameUrl,
    name: () => msg('Gold frame'),
    task: () => msg('Earn all 30 stars of a chapter.'),
    progress: (records) => [most(records, (stars) => stars), STARS_FOR_FRAME],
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
