import { describe, expect, it, vi } from 'vitest';
import { addressBoard } from '../../../src/modes/board/rules';
import { classic } from '../../../src/modes/classic/rules';
import { enter, openTab, pass, playPairs, useFakeTime } from '../../support/device';
import { challenge, daily, freePlay, journey, puzzle, sampleSetup } from '../../support/play';

useFakeTime();

const HELP = { type: 'help' };
const sleepADay = () => vi.setSystemTime(Date.now() + 24 * 60 * 60 * 1000);

async function attempt(store, mode, seed) {
  const setup = await sampleSetup(mode, seed);
  return enter(store, mode, mode.variantOf?.(setup) ?? '', setup);
}

async function helped(mode) {
  const store = await openTab();
  const match = await attempt(store, mode);
  match.play(HELP);
  await pass();
  return { store, match };
}

describe.each([journey, daily, puzzle, freePlay, challenge, addressBoard])(
  'help in $id',
  (mode) => {
    it('lasts through a restart', async () => {
      const { store, match } = await helped(mode);
      store.inPlay.restart();
      expect([match.position.run.moves, match.state.helped]).toEqual([[], true]);
    });

    it('lasts through giving up and a reload, and into the next day unless it is a level', async () => {
      const { store, match } = await helped(mode);
      const isHelpedNow = async () => {
        await pass();
        const again = await attempt(await openTab(store.platform.storage), mode);
        again.giveUp();
        return again.state.helped;
      };
      match.giveUp();
      expect(await isHelpedNow()).toBe(true);
      sleepADay();
      expect(await isHelpedNow()).toBe(mode !== journey);
    });
  },
);

it('help does not pass to another board', async () => {
  const { store, match } = await helped(freePlay);
  match.giveUp();
  expect((await attempt(store, freePlay, 2)).state.helped).toBe(false);

  const run = await helped(classic);
  run.store.inPlay.restart();
  expect(run.match.state.helped).toBe(false);
});

it('a level that is restarted on a later day earns its star, unless it has help that day too', async () => {
  const { store, match } = await helped(journey);
  sleepADay();
  match.play(HELP);
  store.inPlay.restart();
  expect(match.state.helped).toBe(true);

  sleepADay();
  store.inPlay.restart();
  await playPairs(match);
  expect(store.records.tallies['journey/45'].stars).toBe(3);
});

it('help in a saved run counts, though the records have no word of it', async () => {
  const { storage } = (await helped(daily)).store.platform;
  for (const key of ['records', 'spare:records']) storage.data.delete(key);
  const store = await openTab(storage);
  const match = await enter(store, daily);
  store.inPlay.restart();
  expect(match.state.helped).toBe(true);
});

it('a saved attempt gains help that its board has had since, in any mode', async () => {
  const store = await openTab();
  const { setup } = await enter(store, daily);
  (await enter(store, addressBoard, `${setup.rule}/${setup.board}`)).play(HELP);
  expect((await enter(store, daily)).state.helped).toBe(true);
});

it('a saved attempt at a level loses the mark of an earlier day’s help', async () => {
  const { store, match } = await helped(journey);
  store.inPlay.restart();
  await playPairs(match, 2);
  sleepADay();
  const resumed = await attempt(await openTab(store.platform.storage), journey);
  expect([resumed.position.run.moves.length, resumed.state.helped]).toEqual([2, false]);
});
