import { expect, it, vi } from 'vitest';
import { dailyArrival } from '../../../src/modes/daily/arrival';
import { localDate } from '../../../src/store/today';
import { enter, openTab, playPairs, useFakeTime } from '../../support/device';
import { daily } from '../../support/play';

useFakeTime();

const STEPS = {
  look: (store) => enter(store, daily),
  'look back': (store) => enter(store, daily, '2026-02-01'),
  pair: (store) => playPairs(store.inPlay.match, 1),
  clear: (store) => playPairs(store.inPlay.match),
  'give up': (store) => store.inPlay.match.giveUp(),
  leave: (store) => store.inPlay.slot.leaveResult(),
  midnight: () => vi.setSystemTime(new Date(2026, 2, 3, 0, 1)),
};

it.each([
  ['look', 'resume'],
  ['look, midnight', 'start'],
  ['look back', 'start'],
  ['look, pair, midnight', 'resume'],
  ['look, clear', 'resume'],
  ['look, clear, leave', 'resume'],
  ['look, clear, midnight', 'start'],
  ['look, midnight, clear', 'resume'],
  ['look, midnight, clear, leave', 'start'],
  ['look, give up', 'resume'],
  ['look, give up, leave', 'start'],
  ['look, clear, look', { address: '#/calendar/2026-03-02' }],
  ['look, clear, look, pair', 'resume'],
  ['look, clear, look back', { address: '#/calendar/2026-03-02' }],
])('after "%s", the Daily’s address gives %j', async (steps, arrival) => {
  const store = await openTab();
  for (const step of steps.split(', ')) await STEPS[step](store);
  expect(dailyArrival(store.inPlay.slot.game, store.records, localDate())).toEqual(arrival);
});
