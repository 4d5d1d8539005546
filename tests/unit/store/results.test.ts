import { describe, expect, it } from 'vitest';
import { classic } from '../../../src/modes/classic/rules';
import { decideOpening } from '../../../src/store/opening';
import { snake } from '../../../src/modes/snake/rules';
import {
  MemoryStorage,
  awaited,
  enter,
  openTab,
  pass,
  playPairs,
  storedMoves,
  tabAfterPairs,
  useFakeTime,
} from '../../support/device';
import { MODES, daily, sampleSetup, snakeTable, tourField } from '../../support/play';

useFakeTime();

const ONCE = { played: 1, won: 1 };
const storedTally = (storage) => storage.data.get('records')?.tallies.daily;

/** Starts the app again on what a kill left, and finishes the daily board if it is still open. */
async function finishAfterKill(data) {
  const storage = new MemoryStorage(data);
  const store = await openTab(storage);
  if (store.savedGames.bookmarks.length > 0) await playPairs(await enter(store, daily));
  return storedTally(storage);
}

describe('a finished game counts once', () => {
  it.each([
    ['no write', undefined],
    ['the result', 'records'],
    ['the last move', 'game:daily'],
  ])('after a kill at any moment, with %s failing at first', async (_, failingKey) => {
    const storage = new MemoryStorage();
    const match = await enter(await openTab(storage), daily);
    await playPairs(match, 29);
    storage.history = [new Map(storage.data)];
    storage.fails = (keys) => keys.includes(failingKey);
    await playPairs(match);
    await pass(5000);
    storage.behave({});
    await pass(5000);

    expect([storedMoves(storage, 'daily'), storage.data.has('bookmark:daily')]).toEqual([
      30,
      false,
    ]);
    for (const data of storage.history) expect(await finishAfterKill(data)).toMatchObject(ONCE);
  });

  it('in the transaction that stores its last move', async () => {
    const { history } = (await tabAfterPairs(daily)).platform.storage;
    const stages = history.map((data) =>
      [data.get('game:daily')?.run.moves.length === 30, storedTally({ data })?.won === 1].join(),
    );
    expect([...new Set(stages)]).toEqual(['false,false', 'true,true']);
  });

  it('when a write that seemed to fail is tried again', async () => {
    const storage = new MemoryStorage();
    const store = await openTab(storage);
    const match = await enter(store, daily);
    storage.deniesCommit = () => true;
    await playPairs(match);
    await pass(10_000);
    storage.behave({});
    await pass(5000);
    expect(storedTally(storage)).toMatchObject(ONCE);
    expect(store.records.tallies.daily).toMatchObject(ONCE);
  });

  it.each([
    ['both win', (match) => playPairs(match)],
    ['one gives up and the other wins', (match) => match.giveUp()],
  ])('in two tabs when %s', async (_, end) => {
    const storage = new MemoryStorage();
    const first = await enter(await openTab(storage), daily);
    const second = await enter(await openTab(storage), daily);
    storage.readMs = 100;
    await end(first);
    await playPairs(second);
    await pass(5000);
    expect(storedTally(storage)).toMatchObject(ONCE);
    expect(storage.data.get('records').recent).toMatchObject([{ won: true }]);
  });

  it('when the next game begins before the result could be stored', async () => {
    const storage = new MemoryStorage();
    const store = await openTab(storage);
    storage.fails = (keys) => keys.includes('records');
    await playPairs(await enter(store, daily));
    await playPairs(await enter(store, daily), 1);
    storage.behave({});
    await pass(5000);
    expect(storedTally(storage)).toMatchObject(ONCE);
    expect(storedMoves(storage, 'daily')).toBe(1);
  });

  it('for all the boards of a Classic run, across reloads between them', async () => {
    const storage = new MemoryStorage();
    for (let level = 1; level <= 7; level++) {
      expect(storage.data.get('records')?.tallies ?? {}).toEqual({});
      const match = await enter(await openTab(storage), classic);
      expect(match.setup.level).toBe(level);
      await playPairs(match);
    }
    expect(storage.data.get('records').tallies).toMatchObject({ 'classic/normal': ONCE });
  });

  it('and the same board played again is another game', async () => {
    const store = await tabAfterPairs(daily);
    const again = await enter(store, daily);
    await playPairs(again);
    expect(store.inPlay.tallyBefore).toMatchObject(ONCE);
    expect(store.records.tallies.daily).toMatchObject({ played: 2, won: 2 });
  });
});

describe('a result', () => {
  async function reopened(storage, mode, variant = '') {
    await pass();
    const store = await openTab(storage);
    return { store, slot: await store.savedGames.open(mode, variant) };
  }

  it.each(MODES)('of $id outlasts a reload until it is left', async (mode) => {
    const store = await openTab();
    const setup = await sampleSetup(mode);
    const variant = mode.variantOf?.(setup) ?? '';
    (await enter(store, mode, variant, setup)).giveUp();
    const { slot } = await reopened(store.platform.storage, mode, variant);
    expect(decideOpening(slot, { variant })).toBe('resume');
    slot.leaveResult();
    const later = await reopened(store.platform.storage, mode, variant);
    expect(decideOpening(later.slot, { variant })).toBe('start');
    expect(later.store.records.recent).toHaveLength(1);
  });

  it('between two boards does too, and then the next board stands', async () => {
    const storage = new MemoryStorage();
    await playPairs(await enter(await openTab(storage), classic));
    const levels = [];
    for (let visit = 0; visit < 2; visit++) {
      const { store, slot } = await reopened(storage, classic);
      const { match } = store.openGame(slot);
      levels.push([match.setup.level, match.isPlaying]);
      slot.leaveResult();
    }
    expect(levels).toEqual([
      [1, false],
      [2, true],
    ]);
  });

  it('keeps the record that it beat', async () => {
    const store = await tabAfterPairs(daily);
    await playPairs(await enter(store, daily));
    const later = await reopened(store.platform.storage, daily);
    expect(later.store.openGame(later.slot).tallyBefore).toMatchObject(ONCE);
  });

  it('of a day stays as it first was', async () => {
    const store = await openTab();
    const match = await enter(store, daily);
    await pass(5000);
    await playPairs(match);
    await playPairs(await enter(store, daily));
    const first = { timeMs: match.elapsed, score: match.state.score, helped: false };
    expect(store.records.days).toMatchObject({ '2026-03-02': first });
  });
});

describe('the score of a snake', () => {
  async function underWay(milliseconds) {
    const store = await openTab();
    const { position, state } = tourField(snakeTable(), milliseconds);
    const slot = await store.savedGames.open(snake, '');
    await slot.save('first', position);
    return { store, slot, game: store.openGame(slot), apples: state.body.length - 3 };
  }

  it.each([
    ['Restart', ({ game }) => game.restart()],
    ['a new game', ({ store, slot }) => store.startGame(slot, snakeTable().position.run.setup)],
  ])('counts when %s ends it, and so does the game after', async (_, abandon) => {
    const playing = await underWay(60_000);
    const { store, slot, apples } = playing;
    abandon(playing);
    store.openGame(slot).match.giveUp();
    expect(apples).toBeGreaterThan(0);
    expect(Object.values(store.records.tallies)).toMatchObject([{ played: 2, bestScore: apples }]);
  });
});

describe('settling before a reload', () => {
  it('waits for the result and then for the last move', async () => {
    const storage = new MemoryStorage();
    const store = await openTab(storage);
    const match = await enter(store, daily);
    storage.commitMs = 200;
    await playPairs(match);
    expect(await awaited(store.sync.settle())).toBe(true);
    expect([storedTally(storage).won, storedMoves(storage, 'daily')]).toEqual([1, 30]);
  });
});
