import { expect, test } from 'vitest';
import { newPlayer } from '../browser/support/phones';
import { readDatabase } from './support/database';
import { classicIsSaved, playClassicPairs } from './support/progress';

/** Notes all that the page says behind no splash, however briefly. */
function keepAllTexts() {
  window.texts = new Set();
  const note = () => {
    if (document.body && !document.querySelector('#splash')) window.texts.add(window.eyes.text());
    requestAnimationFrame(note);
  };
  requestAnimationFrame(note);
}

const allTexts = ({ page }) => page.evaluate('[...texts].join("\\n")');

/** Opening the database, and the end of each transaction, are reported three seconds late. */
function slowDatabase() {
  for (const [{ prototype }, name] of [
    [IDBRequest, 'onsuccess'],
    [IDBTransaction, 'oncomplete'],
  ]) {
    const { set } = Object.getOwnPropertyDescriptor(prototype, name);
    Object.defineProperty(prototype, name, {
      set(listener) {
        set.call(this, (event) => setTimeout(listener, 3000, event));
      },
    });
  }
}

test('a page that is too busy to hear storage does not say "not saved"', async () => {
  const player = await newPlayer('#/classic', { prepare: keepAllTexts });
  await player.cells();
  await player.cdp.send('Emulation.setCPUThrottlingRate', { rate: 6 });
  await player.page.evaluate(() => {
    const { commit } = IDBTransaction.prototype;
    // One stall, longer than any deadline, between a write and the news of it.
    IDBTransaction.prototype.commit = function () {
      IDBTransaction.prototype.commit = commit;
      const until = Date.now() + 6000;
      while (Date.now() < until);
      commit.call(this);
    };
  });
  await playClassicPairs(player, 2);
  await classicIsSaved(player, 2);
  expect(await allTexts(player)).toContain('Score');
  expect(await allTexts(player)).not.toContain('not saved');
});

test('with slow storage, a returning player sees only their own game and language', async () => {
  const player = await newPlayer('#/classic', { prepare: keepAllTexts });
  const board = await playClassicPairs(player, 1);
  await classicIsSaved(player, 1);
  await player.page.evaluateOnNewDocument(slowDatabase);

  await player.open('#/classic');
  expect(await player.look('sheetTitle')).toBe('Paused');
  await player.press('Resume');
  expect(await player.labels()).toEqual(board);
  await player.go('#/settings');
  await player.press('简体中文');
  await expect.poll(async () => (await readDatabase(player)).settings.language).toBe('zh-Hans');
  expect(await allTexts(player)).not.toContain('not saved');

  await player.open('#/');
  await player.sees('继续');
  expect(await allTexts(player)).not.toMatch(/Start playing|Continue|开始/);
});
