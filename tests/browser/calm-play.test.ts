import { expect, test } from 'vitest';
import { LADDER } from '../../src/modes/puzzle/rules/ladder';
import { FIRST_SETTINGS } from '../../src/store/formats/settings';
import { dailyChallenge } from '../support/play';
import { CardPlayer } from './support/cards';
import { newPlayer } from './support/phones';
import { returningPlayer } from './support/stored';

const MEASURES = /Score|\bPar\b|\bpar\b|\d:\d\d|Time\b|Best\b|×\d|Combo ×|One more star/;
/** A Monday, whose daily board has no marks and no movement. */
const MONDAY = { timeZone: 'UTC', date: '2026-03-02T12:00Z' };

const calmPlayer = (address, changes) =>
  returningPlayer(
    address,
    { settings: { ...FIRST_SETTINGS, isNewcomer: false, isCalm: true, ...changes } },
    MONDAY,
  );

test('the switch hides the figures of a level, and its stars are still earned', async () => {
  const player = await newPlayer('#/journey/2');
  await player.sees(/Score 0.*Par \d/);
  await player.go('#/settings');
  await player.press('Calm play');
  await player.go('#/journey/2');
  await player.press('Resume');
  await player.playPairs(3);
  await player.sees('Pairs 3 /');
  expect(await player.text()).not.toMatch(MEASURES);
  expect(await player.look('find', 'level-stars, combo-meter')).toEqual([]);

  await player.clearBoard();
  await player.sees('Level 2 cleared');
  expect(await player.text()).not.toMatch(MEASURES);
  await player.go('#/journey');
  await player.sees('3 of 480 stars');
});

test.for([
  ['#/daily', {}, 'Gold medal'],
  ['#/puzzle', { options: { puzzle: { grade: 'ladder' } } }, 'Solved', LADDER[0].rule],
  ['#/mahjong', { options: { mahjong: { size: '6x12' } } }, 'Start a new deal'],
  ['#/classic', { timer: 'off' }, 'Coins'],
  ['#/board/still/AABBCCDD', {}, 'Start again'],
])(
  '%s shows no figures, and its result only what was gained',
  async ([address, changes, gain, rule]) => {
    const player = await calmPlayer(address, changes);
    await player.playPairs(2, rule);
    await player.sees('linked');
    expect(await player.text()).not.toMatch(MEASURES);
    await player.clearBoard(rule);
    await player.aim('Challenge');
    await player.sees(gain);
    expect(await player.text()).not.toMatch(MEASURES);
  },
);

test('Memory without a time limit and Snake are calm too', async () => {
  const player = await calmPlayer('#/memory', { options: { memory: { seconds: 'off' } } });
  await CardPlayer.byTouch(player).findPair();
  expect(await player.text()).not.toMatch(MEASURES);
  await player.go('#/snake');
  await player.sees('to begin');
  await player.giveUp();
  await player.sees('Length');
  expect(await player.text()).not.toMatch(MEASURES);
});

test('a countdown or a rival keeps its figures', async () => {
  const player = await calmPlayer('#/classic');
  await player.sees(/Score 0.*Time left/);
  await player.go('#/memory');
  await player.sees(/Memory.*Time left/);
  await player.go(await dailyChallenge('2025-01-06', 'Mei'));
  await player.press('Start the race');
  await player.sees('Score 0');
});
