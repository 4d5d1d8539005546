import { expect, test } from 'vitest';
import { afterLevels } from '../support/records';
import { READY, newPlayer } from './support/phones';
import { returningPlayer } from './support/stored';

const hiddenPx = (player) =>
  player.page.evaluate(
    'eyes.all("game-menu").map((menu) => menu.scrollHeight - menu.clientHeight)[0]',
  );

test('every mode stands on its shelf', async () => {
  const player = await newPlayer('#/');
  const shelves = await player.page.evaluate(
    'eyes.all("section").map((shelf) => eyes.all("h2, a", shelf).map((each) => each.hash ?? each.textContent))',
  );
  expect(shelves).toEqual([
    ['#/journey', '#/daily'],
    ['Together', '#/room', '#/race', '#/duel'],
    ['Take your time', '#/setup/mahjong', '#/charms', '#/setup/puzzle'],
    ['Be quick', '#/classic', '#/setup/arcade', '#/setup/snake'],
    ['At ease', '#/relax', '#/free', '#/setup/memory'],
  ]);
  for (const name of ['Settings', 'About']) await player.press(name);
  await player.sees('licen');
});

test.for([
  ['en', [390, 844]],
  ['zh-CN', [390, 844]],
  ['de', [390, 844]],
  ['en', [844, 390]],
  ['en', [768, 1024]],
  ['en', [1280, 720]],
])(
  'in %s at %j the whole menu fits, under a landscape from edge to edge',
  async ([language, size]) => {
    const player = await returningPlayer('#/', { records: afterLevels(73) }, { language, size });
    expect(await hiddenPx(player)).toBe(0);
    const [picture] = await player.look('find', '.postcard');
    expect([picture.x - picture.width / 2, picture.y - picture.height / 2]).toEqual([0, 0]);
    if (size[0] < size[1]) expect(picture.width).toBe(size[0]);
    for (const card of await player.look('find', 'section a'))
      expect(card.height).toBeGreaterThanOrEqual(44);
  },
);

test('it still fits round a notch, once it is ready offline', async () => {
  const player = await newPlayer(undefined, { installs: true });
  await player.cdp.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47, bottom: 34 } });
  await player.open('#/');
  await player.sees(READY);
  expect(await hiddenPx(player)).toBe(0);
});
