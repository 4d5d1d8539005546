import { msg, str } from '@lit/localize';
import { itemAt, range } from '../../core/lists';
import type { Records } from '../../store/formats/records';
import type { GameStore } from '../../store/game-store';
import { clearedInSeries } from '../../store/totals';
import type { ModePostcards } from '../../ui/album/album';
import { landscapeOf } from '../../ui/album/landscapes';
import { type Postcard, isWhole } from '../../ui/album/postcards/postcard';
import { chapter } from './chapter-looks';
import { levelsOf, nextLevel, starsOf, unfinishedLevels } from './progress';
import {
  CHAPTER_COUNT,
  ENDLESS_CATEGORY,
  HIGHEST_LEVEL,
  chapterOf,
  isEndless,
} from './rules/chapters';

export const playLabel = (level: number, store: GameStore): string =>
  unfinishedLevels(store).includes(level)
    ? msg(str`Continue level ${level}`)
    : msg(str`Start level ${level}`);

export function postcardOf(records: Records, index: number): Postcard {
  const [levels, number] = [levelsOf(index), index + 1];
  return {
    number,
    name: index < CHAPTER_COUNT ? chapter(index).name : msg(str`Endless Road ${number}`),
    landscape: () => landscapeOf(index),
    stars: levels.map((level) => starsOf(records, level)),
    firstBoard() {
      const level = itemAt(levels, 0);
      return msg(str`Level ${level}`);
    },
    boardOf(piece, store) {
      const level = itemAt(levels, piece);
      return {
        address: `#/journey/${level}`,
        label: playLabel(level, store),
      };
    },
  };
}

export const postcards: ModePostcards = {
  named: (records) => range(CHAPTER_COUNT).map((index) => postcardOf(records, index)),

  further(records) {
    const levels = clearedInSeries(records, ENDLESS_CATEGORY, HIGHEST_LEVEL).filter(isEndless);
    return [...new Set(levels.map(chapterOf))]
      .sort((a, b) => b - a)
      .map((index) => postcardOf(records, index));
  },

  onMenu(store) {
    const { postcard } = store.settings;
    const isChosen = postcard > 0 && isWhole(postcardOf(store.records, postcard - 1));
    return landscapeOf(isChosen ? postcard - 1 : chapterOf(nextLevel(store)));
  },
};
