import { describe, expect, test } from 'vitest';
import { READY, newPhone, newPlayer } from '../browser/support/phones';
import { QUIET_PAGE, blockDatabase, readDatabase } from './support/database';
import { GAMES, enter, moveOnce } from './support/games';
import {
  chooseDarkTheme,
  classicIsSaved,
  playClassicPairs,
  reopenedClassic,
  themeIsDark,
} from './support/progress';
import { visitScreens } from './support/screens';

/** Runs `breakIt` before the game in each new page. It answers with the way to mend that page. */
const inEachPage = (breakIt) => async (player) => {
  const { page } = player;
  const { identifier } = await page.evaluateOnNewDocument(`window.mend = (${breakIt})()`);
  return async () => {
    await page.removeScriptToEvaluateOnNewDocument(identifier);
    await page.evaluate('mend()');
  };
};

/** Each breaks storage for the pages that a player opens next, and answers with the way to mend it. */
const FAULTS = {
  missing: inEachPage(() => {
    const property = Object.getOwnPropertyDescriptor(window, 'indexedDB');
    delete window.indexedDB;
    return () => Object.defineProperty(window, 'indexedDB', property);
  }),

  /** Requests made before the mending stay unanswered for good. */
  'never answering': inEachPage(() => {
    indexedDB.open = () => new EventTarget();
    return () => delete indexedDB.open;
  }),

  async full(player) {
    const { origin } = new URL(player.site.url);
    await player.cdp.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
    return () => player.cdp.send('Storage.overrideQuotaForOrigin', { origin });
  },

  async 'answering late'(player) {
    await player.open('#/');
    await expect.poll(() => readDatabase(player)).toBeDefined();
    return blockDatabase(player);
  },
};

const newPlayerWithDisk = async () => (await newPhone()).start();

// Storage that never answers is waited for at each game's start.
describe.each(Object.keys(FAULTS))('with IndexedDB %s', { timeout: 600_000 }, (fault) => {
  test('every game plays and says "not saved", and saving recovers by itself', async () => {
    const player = await newPlayerWithDisk();
    const mend = await FAULTS[fault](player);
    for (const [slot, game] of Object.entries(GAMES).filter(([slot]) => slot !== 'classic')) {
      await enter(player, slot);
      await moveOnce(player, game);
      await player.sees('not saved');
    }

    await player.open('#/classic');
    const board = await playClassicPairs(player, 2);
    await player.press('Pause');
    await player.sees(/Paused.+not saved/);
    await mend();
    await player.seesNo('not saved');
    expect(await reopenedClassic(player)).toEqual(board);
  });
});

test('without IndexedDB the screens that read the records still open', async () => {
  const player = await newPlayer();
  await FAULTS.missing(player);
  await player.open('#/');
  await player.sees('not saved');
  await visitScreens(player);
});

test.each(['missing', 'never answering', 'answering late'])(
  'a game and settings hidden by IndexedDB %s are not overwritten',
  async (fault) => {
    const player = await newPlayer();
    await chooseDarkTheme(player);
    await player.open('#/classic');
    const savedBoard = await playClassicPairs(player, 1);
    await classicIsSaved(player, 1);

    const mend = await FAULTS[fault](player);
    await player.open('#/classic');
    expect(await playClassicPairs(player, 3)).not.toEqual(savedBoard);
    await player.press('Pause');
    await player.press('Sound on');
    await player.sees('Sound off');
    await mend();

    await player.sees('Another save of this game was found');
    expect(await reopenedClassic(player)).toEqual(savedBoard);
    await themeIsDark(player);
    expect((await readDatabase(player)).settings.sound).toBe(false);
  },
);

describe('with the connection closed under the game', () => {
  function keepConnections() {
    const { open } = IDBFactory.prototype;
    window.connections = [];
    indexedDB.open = (name) => {
      const opening = open.call(indexedDB, name);
      opening.addEventListener('success', () => window.connections.push(opening.result));
      return opening;
    };
  }

  const CLOSINGS = {
    'without notice, as by Safari': async ({ page }) =>
      expect(await page.evaluate('connections.map((each) => each.close()).length')).not.toBe(0),
    'by the browser clearing its data': ({ cdp, site }) =>
      cdp.send('Storage.clearDataForOrigin', {
        origin: new URL(site.url).origin,
        storageTypes: 'indexeddb',
      }),
  };

  test.each(Object.keys(CLOSINGS))('%s, the next move saves the whole game', async (closing) => {
    const player = await newPlayer('#/classic', { prepare: keepConnections });
    await playClassicPairs(player, 1);
    await classicIsSaved(player, 1);
    await CLOSINGS[closing](player);
    const board = await playClassicPairs(player, 1);
    await classicIsSaved(player, 2);
    expect(await player.text()).not.toContain('not saved');
    expect(await reopenedClassic(player)).toEqual(board);
  });
});

test('a page that Back restores from memory is paused, and saves again', async () => {
  // A service worker that takes over while the page is set aside makes the browser drop it.
  const player = await newPlayer('#/');
  await player.sees(READY);
  await player.go('#/classic');
  await playClassicPairs(player, 1);
  // So does a save or a load of code that ends then.
  await classicIsSaved(player, 1);
  await player.site.quiet();
  await player.page.evaluate('window.onpageshow = (event) => (window.wasKept = event.persisted)');
  await player.page.goto(player.site.url + QUIET_PAGE);
  await player.page.goBack();
  await expect.poll(() => player.page.evaluate('window.wasKept')).toBe(true);

  await player.press('Resume');
  await playClassicPairs(player, 1);
  await classicIsSaved(player, 2);
});
