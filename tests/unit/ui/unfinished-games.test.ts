import { expect, it } from 'vitest';
import { classic } from '../../../src/modes/classic/rules';
import { unfinishedGames } from '../../../src/ui/pages/menu/unfinished-games';
import { enter, openTab, pass, playPairs, useFakeTime } from '../../support/device';
import { MODES, daily, journey } from '../../support/play';

useFakeTime();

it.each([
  [
    'a played game before a level that was looked at',
    [
      [classic, 1],
      [journey, 0],
    ],
    'classic',
  ],
  [
    'a played level before a deal that was looked at',
    [
      [journey, 1],
      [classic, 0],
    ],
    'journey',
  ],
  [
    'the later of two played games',
    [
      [classic, 1],
      [daily, 1],
    ],
    'daily',
  ],
  [
    'a deal that was looked at, if there is nothing else',
    [
      [classic, 0],
      [journey, 0],
    ],
    'classic',
  ],
  [
    'no level or day that was only looked at',
    [
      [journey, 0],
      [daily, 0],
    ],
    undefined,
  ],
])('Continue leads to %s', async (_, visits, expected) => {
  const store = await openTab();
  for (const [mode, pairs] of visits) {
    const match = await enter(store, mode, mode === journey ? '5' : '');
    await pass(2000);
    await playPairs(match, pairs);
    store.closeGame();
    await pass(10);
  }
  expect(unfinishedGames(store.savedGames.bookmarks, MODES)[0]?.mode).toBe(expected);
});
