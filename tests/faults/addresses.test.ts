import { expect, test } from 'vitest';
import { newPlayer } from '../browser/support/phones';
import { SCREENS, goFromMenu } from './support/screens';

const PLACES = {
  ...SCREENS,
  arcade: 'Level 1',
  mahjong: '144 tiles left',
  'journey/500': 'Level 500',
};

test('each screen opens from a mangled address, which ends up clean', async () => {
  const player = await newPlayer('#/');
  for (const [path, words] of Object.entries(PLACES)) {
    await goFromMenu(player, `#/${path.toUpperCase()}).?fbclid=1`);
    await player.sees(words);
    expect(await player.page.evaluate('location.hash')).toBe(`#/${path}`);
  }
});

test('an address that runs on past a screen leads nowhere, and says so', async () => {
  const player = await newPlayer('#/');
  for (const path of ['arcade', 'mahjong', 'race', 'duel', 'album', 'records', 'setup/puzzle']) {
    await goFromMenu(player, `#/${path}/7`);
    await player.sees('nothing at this address');
  }
});
