import { describe, expect, it } from 'vitest';
import { hasBegun } from '../../../src/core/scoring';
import { classic } from '../../../src/modes/classic/rules';
import { collectBackup, importBackup, planImport } from '../../../src/store/backup';
import { earnedIn } from '../../support/album';
import { awaited, enter, openTab, pass, playPairs, useFakeTime } from '../../support/device';
import { MODES, arcade, playAtRandom, sampleSetup } from '../../support/play';

useFakeTime();

async function storeWith(mode, position, id = 'game') {
  const store = await openTab();
  const slot = await awaited(
    store.savedGames.open(mode, mode.variantOf?.(position.run.setup) ?? ''),
  );
  await awaited(slot.save(id, position));
  return { store, slot };
}

/** The ways to be done with an unfinished game. */
const ENDS = {
  'Give up': ({ store, slot }) => store.openGame(slot).match.giveUp(),
  Restart: ({ store, slot }) => awaited(store.openGame(slot).restart()),
  'a new game': ({ store, slot }) => store.startGame(slot, slot.game.position.run.setup),
  async 'a backup'({ store, slot: { mode, game } }) {
    const backup = await awaited(
      collectBackup((await storeWith(mode, game.position, 'other')).store, MODES),
    );
    await awaited(importBackup(store, backup, await awaited(planImport(store, backup))));
  },
};

async function recordsAfter(end, mode, position) {
  const playing = await storeWith(mode, position);
  await ENDS[end](playing);
  const { tallies, tops, feats, dayClocks, recent } = playing.store.records;
  const withoutDates = (games) => games.map((game) => ({ ...game, endedAt: 0 }));
  return {
    tallies,
    feats,
    dayClocks,
    recent: withoutDates(recent),
    tops: Object.values(tops).map(withoutDates),
  };
}

describe.each(MODES)('a game of $id', (mode) => {
  // Restart goes on with a run of Classic, and with a duel.
  const others = Object.keys(ENDS).filter(
    (end) => end !== 'Give up' && !(end === 'Restart' && mode.afterRestart),
  );
  const positions = async () => playAtRandom(mode, await sampleSetup(mode), 1);

  it.each(others)('counts as given up when %s ends it', async (end) => {
    const position = (await positions()).findLast(
      (each) => each.status === 'playing' && hasBegun(mode, each),
    );
    const givenUp = await recordsAfter('Give up', mode, position);
    expect(Object.values(givenUp.tallies)).toMatchObject([{ played: 1, won: 0 }]);
    expect(await recordsAfter(end, mode, position)).toEqual(givenUp);
  });

  it.each(others)('that was only looked at is no game when %s ends it', async (end) => {
    expect((await recordsAfter(end, mode, (await positions())[0])).tallies).toEqual({});
  });
});

it.each([classic, arcade])(
  'a combo of 21 in $id earns its badge through a Restart',
  async (mode) => {
    const store = await openTab();
    await playPairs(await enter(store, mode), 21);
    await awaited(store.inPlay.restart());
    expect(earnedIn(store.records)).toEqual(['combo']);
  },
);

it('a run of Classic that is replaced between two levels is not won', async () => {
  const store = await openTab();
  const match = await enter(store, classic);
  await playPairs(match);
  store.startGame(store.inPlay.slot, await sampleSetup(classic));
  await pass();
  expect(store.records.tallies).toEqual({
    'classic/normal': { played: 1, won: 0, bestScore: match.state.score },
  });
});
