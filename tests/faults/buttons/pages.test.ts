import { expect, test } from 'vitest';
import { addressOf, pasteBackup } from '../../browser/support/texts';
import { samplesOf } from '../../support/samples';
import { deadButtonsFrom } from '../support/button-starts';
import { keptGames } from '../support/review-tour';

const PAGES = [
  '',
  'journey',
  'calendar',
  'paste',
  'room',
  'help',
  'records',
  'about',
  'album',
  'settings',
  'yours',
  'nowhere',
];
const SET_UPS = [
  'arcade',
  'mahjong',
  'race',
  'charms',
  'relax',
  'free',
  'puzzle',
  'duel',
  'memory',
  'snake',
].map((mode) => `setup/${mode}`);

const STARTS = {
  ...Object.fromEntries(
    [...PAGES, ...SET_UPS].map((page) => [`#/${page}`, { address: `#/${page}` }]),
  ),
  'an invitation': { address: addressOf(samplesOf(3).challengeLink) },
  'a made board': { address: addressOf(samplesOf(3).bytesOf('made-link.txt').toString()) },
  'a drill’s set-up': { address: '#/setup/practice' },
  'a drawing': {
    address: '#/make',
    staysInSheets: true,
    // The first is in hand already, and the second only scrolls.
    skips: ['Tile', 'More…'],
    async arrive(player) {
      await player.tapCells([1, 1], [1, 2]);
      await player.sees('It can be won');
    },
  },
  '#/photos': { address: '#/photos' },
  'a review': { address: '#/review/g0', stored: { tapes: keptGames() } },
  'a backup': {
    address: '#/settings',
    staysInSheets: true,
    async arrive(player) {
      await pasteBackup(player, samplesOf(2).bytesOf('backup.json').toString());
      await player.sees('Backup found');
    },
  },
};

test.for(Object.keys(STARTS))(
  'every button of %s does something',
  { timeout: 400_000 },
  async (name) => {
    expect(await deadButtonsFrom(STARTS[name])).toEqual([]);
  },
);
