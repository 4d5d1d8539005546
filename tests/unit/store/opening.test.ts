import { describe, expect, it } from 'vitest';
import { classic } from '../../../src/modes/classic/rules';
import { decideOpening } from '../../../src/store/opening';
import { tabAfterPairs, useFakeTime } from '../../support/device';
import { daily } from '../../support/play';

useFakeTime();

/** What becomes of a saved game under each way of asking for one. */
async function decisionsOn(mode, pairs, act = () => undefined) {
  const store = await tabAfterPairs(mode, pairs);
  const { slot } = store.inPlay;
  act(store.inPlay);
  const ways = {
    address: { variant: '' },
    sameSetup: { setup: { ...slot.game.position.run.setup } },
    otherSetup: { setup: await store.createSetup(mode, '2026-01-01') },
    sameBackup: { game: { ...slot.game } },
    otherBackup: { game: { ...slot.game, id: 'other' } },
  };
  const entries = Object.entries(ways).map(([name, way]) => [name, decideOpening(slot, way)]);
  return Object.fromEntries(entries);
}

describe('opening a game', () => {
  const UNDER_WAY = {
    address: 'resume',
    sameSetup: 'resume',
    otherSetup: 'replace',
    sameBackup: 'resume',
    otherBackup: 'replace',
  };

  it('resumes the one that is wanted, and asks before another replaces it', async () => {
    expect(await decisionsOn(daily, 1)).toEqual(UNDER_WAY);
  });

  it('lets a set-up or a backup take the place of an untouched board without asking', async () => {
    expect(await decisionsOn(daily, 0)).toEqual({
      ...UNDER_WAY,
      otherSetup: 'start',
      otherBackup: 'start',
    });
  });

  it('asks about a run of several boards, even on an untouched one', async () => {
    const goOn = ({ match }) => match.startNextBoard();
    expect((await decisionsOn(classic, Infinity, goOn)).otherSetup).toBe('replace');
  });

  it('shows a result at its address until it is left, and otherwise starts anew', async () => {
    const { address, ...others } = await decisionsOn(daily, Infinity);
    expect([address, ...new Set(Object.values(others))]).toEqual(['resume', 'start']);
    const left = await decisionsOn(daily, Infinity, ({ slot }) => slot.leaveResult());
    expect(new Set(Object.values(left))).toEqual(new Set(['start']));
  });
});
