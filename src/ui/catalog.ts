import { msg, str } from '@lit/localize';
import cardsUrl from 'emoji:flower-playing-cards';
import ghostUrl from 'emoji:ghost';
import linkUrl from 'emoji:link';
import batUrl from 'emoji:ping-pong';
import puzzleUrl from 'emoji:puzzle-piece';
import appleUrl from 'emoji:red-apple';
import snakeUrl from 'emoji:snake';
import sunUrl from 'emoji:sun';
import teaUrl from 'emoji:teacup-without-handle';
import mapUrl from 'emoji:world-map';
import { LEVEL_COUNT } from '../modes/journey/rules/chapters';
import { type Records, tallyOf } from '../store/records';
import { dayResult, streakOf } from '../modes/daily/streak';
import { localDate } from '../store/today';
import { formatNumber, formatTimeTaken } from './base/format';
import { store } from './base/store';
import { classicPresentation } from '../modes/classic/presentation';
import type { Presentation } from './play/presentation';

export interface CatalogEntry {
  /** The mode's id, and its address. */
  readonly id: string;
  readonly emblem: string;
  /** Where its card stands on the menu, if it has one. */
  readonly group?: 'link' | 'more';
  name(): string;
  /** The second line of its card. */
  blurb?(records: Records): string;
  /** Where its card leads, if not straight to the game. */
  door?(records: Records): string | undefined;
  load(): Promise<Presentation>;
}

function bestScore(records: Records, group: string): string | undefined {
  const best = tallyOf(records, group).bestScore;
  return best ? msg(str`Best ${formatNumber(best)}`) : undefined;
}

export function levelsCleared({ tallies }: Records): number {
  return Object.keys(tallies).filter((key) => key.startsWith('journey/') && tallies[key]?.won)
    .length;
}

/** Every mode of every game. Classic is the way in, so it alone is part of the first download. */
export const CATALOG: readonly CatalogEntry[] = [
  {
    id: 'classic',
    emblem: appleUrl,
    group: 'link',
    name: () => msg('Classic'),
    blurb: (records) =>
      bestScore(records, `classic/${store.settings.timer}`) ?? msg('Seven levels'),
    load: () => Promise.resolve(classicPresentation),
  },
  {
    id: 'journey',
    emblem: mapUrl,
    group: 'link',
    name: () => msg('Journey'),
    blurb: (records) => msg(str`${levelsCleared(records)} of ${LEVEL_COUNT}`),
    load: async () => (await import('../modes/journey/presentation')).journeyPresentation,
  },
  {
    id: 'daily',
    emblem: sunUrl,
    group: 'link',
    name: () => msg('Daily'),
    blurb(records) {
      const streak = streakOf(records, localDate());
      return streak ? msg(str`${streak}-day streak`) : msg('Today’s board');
    },
    door: (records) => (dayResult(records, localDate()) === 'open' ? undefined : '#/calendar'),
    load: async () => (await import('../modes/daily/presentation')).dailyPresentation,
  },
  {
    id: 'puzzle',
    emblem: puzzleUrl,
    group: 'link',
    name: () => msg('Puzzle'),
    blurb(records) {
      const { won } = tallyOf(records, 'puzzle');
      return won ? msg(str`${won} solved`) : msg('Order matters');
    },
    load: async () => (await import('../modes/puzzle/presentation')).puzzlePresentation,
  },
  {
    id: 'free',
    emblem: teaUrl,
    group: 'link',
    name: () => msg('Free play'),
    blurb: () => msg('Your rules'),
    load: async () => (await import('../modes/free/presentation')).freePresentation,
  },
  {
    id: 'duel',
    emblem: batUrl,
    group: 'link',
    name: () => msg('Duel'),
    blurb: () => msg('Two players'),
    load: async () => (await import('../modes/duel/presentation')).duelPresentation,
  },
  {
    id: 'memory',
    emblem: cardsUrl,
    group: 'more',
    name: () => msg('Memory'),
    blurb(records) {
      const best = tallyOf(records, 'memory').bestTimeMs;
      return best === undefined ? msg('Find the pairs') : msg(str`Best ${formatTimeTaken(best)}`);
    },
    load: async () => (await import('../modes/memory/presentation')).memoryPresentation,
  },
  {
    id: 'snake',
    emblem: snakeUrl,
    group: 'more',
    name: () => msg('Snake'),
    blurb: (records) => bestScore(records, 'snake') ?? msg('Eat and grow'),
    load: async () => (await import('../modes/snake/presentation')).snakePresentation,
  },
  {
    id: 'challenge',
    emblem: ghostUrl,
    name: () => msg('Challenge'),
    load: async () => (await import('../modes/challenge/presentation')).challengePresentation,
  },
  {
    id: 'board',
    emblem: linkUrl,
    name: () => msg('Custom board'),
    load: async () => (await import('../modes/board/presentation')).addressPresentation,
  },
];

export function modeName(id: string): string {
  return CATALOG.find((entry) => entry.id === id)?.name() ?? id;
}
