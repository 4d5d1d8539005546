import { expect, test } from 'vitest';
import { samplesOf } from '../../support/samples';
import { deadButtonsFrom } from '../support/button-starts';

/** The buttons of the pause sheet that are no mode's own. Classic's are pressed. */
const OF_THE_APP = ['Help', 'Sound on', 'Background'];

function savedGame({ mode, variant }) {
  const address = `#/${[mode, variant].filter(Boolean).join('/')}`;
  return { address, skips: mode === 'classic' ? [] : OF_THE_APP };
}

const STARTS = {
  ...Object.fromEntries(
    samplesOf(3).bookmarks.map((bookmark) => [bookmark.slot, savedGame(bookmark)]),
  ),
  // A turn shows only with the next step, so the pad is pressed where the snake waits for it.
  snake: { address: '#/snake', skips: [...OF_THE_APP, 'Up', 'Right', 'Down', 'Left'] },
  'a snake that waits': {
    address: '#/snake',
    stored: { 'game:snake': undefined },
    skips: ['Pause', 'Restart'],
  },
  'another day’s board': { address: '#/daily', date: '2027-01-05T12:00Z', staysInSheets: true },
};

test.for(Object.keys(STARTS))(
  'every button of %s does something',
  { timeout: 400_000 },
  async (name) => {
    expect(await deadButtonsFrom(STARTS[name])).toEqual([]);
  },
);
