// Players hold data like these samples. If a test here fails, change the code and not the sample.

import { describe, expect, it } from 'vitest';
import { CHALLENGE_UPGRADES } from '../../../../src/games/link/challenge/upgrades';
import { findChallenges } from '../../../../src/modes/challenge/find-challenges';
import { upgrade } from '../../../../src/store/formats/upgrade';
import { readBackups } from '../../../../src/store/formats/backup';
import { markOf } from '../../../../src/modes/daily/streak';
import { DEFAULT_SETTINGS } from '../../../../src/store/settings';
import { MemoryStorage, awaited, enter, openTab, pass, useFakeTime } from '../../../support/device';
import { MODES, anyLegalMove, daily } from '../../../support/play';
import { modeOf, readable, samplesOf, withoutTerms } from '../../../support/samples';

useFakeTime();

const { bytesOf, sample, bookmarks, entries } = samplesOf(1);

const RECORDS = {
  ...sample('records'),
  version: 3,
  counts: expect.anything(),
  dayClocks: {},
  days: {},
  tops: {},
  series: {},
  feats: {},
  told: {},
  helpedBoards: [],
};
const MODES_THEN = MODES.filter(
  ({ id }) => !['arcade', 'mahjong', 'race', 'relax', 'charms', 'made', 'practice'].includes(id),
);

const openSamples = (journals) => openTab(new MemoryStorage(entries, journals));

/** What the players saw when each game was saved. */
const SEEN = {
  classic: {
    board: 'C.CF.F-AFICIH-HIBGJA-AHGJE.-FIBHA.-CJABJG-DAJE..-IDGJBD-DCFBDD-CB.F.I',
    score: 450,
    coins: 6,
    deadline: { own: 363_900 },
  },
  journey: {
    board:
      '.......-.FeIaG.-ADhgfCI-.GDBDAB-CHGC.BB-.......-.......-.......-...D...-...E...-..AC...',
    score: 55,
    helped: true,
  },
  puzzle: { board: 'BGD.-AFCA-CADH-GHDB-DAC.-FC..', helped: true },
  free: {
    board: '..GIE.-.DeLJ.-LAbCF.-KCAIGA-GEKI*C-FKBEKG-.BDAI.-.*CJB.',
    score: 100,
    deadline: { own: 121_500 },
  },
  daily: {
    board: '...ADC-..AJHD-.JJDCI-KFAEAG-DHDGDH-EBFFAG-.EHGEA-.FEFCK-..KCEI-..BFKJ',
    score: 135,
  },
  challenge: { board: '.GAB..-.DFGFA-ABIDIC-LACeKF-DJ*EGD-BIFCEK-E*LGIB-.KJKC.', score: 30 },
  board: { board: '.B..-A*.D-B.CC-DEAE', score: 25 },
  duel: [
    { board: '.GDAB.-GIDIAB-BEHFHH-G...IB-CFC.DA-DGEAIH' },
    { board: 'FGDABF-GIDIAB-BEHFHH-GC..IB-CFCCDA-DGEAIH' },
  ],
  memory: { matched: new Set([0, 10]), turned: [15], tries: 2, mistakes: 1 },
  snake: { body: [123, 124, 125, 126, 116, 106], heading: 'left', apple: 138, steps: 30 },
};

const pairTimesIn = (moves) => moves.filter(({ move }) => move.type === 'pair').map(({ at }) => at);

function expectWhole(mode, { id, position }) {
  const save = sample(`saves/${mode.id}`);
  const { rival } = save.run.setup;
  if (rival) {
    const { pairTimes, ...result } = rival;
    const { moves } = position.run.setup.rival;
    expect(pairTimesIn(moves)).toEqual(pairTimes);
    save.run.setup.rival = { ...result, moves };
  }
  expect({ id, run: withoutTerms(position.run) }).toEqual({
    id: save.id,
    run: withoutTerms(save.run),
  });
  expect(readable(position.state)).toMatchObject(SEEN[mode.id]);
}

describe('version 1', () => {
  it.each(MODES_THEN)('of a saved $id game opens where it was left', async (mode) => {
    const store = await openSamples();
    const { variant } = bookmarks.find((bookmark) => bookmark.mode === mode.id);
    expectWhole(mode, (await awaited(store.savedGames.open(mode, variant))).unfinished);
    expect(store.incident).toBeUndefined();
  });

  it('of a pending save adds its move to the saved game', async () => {
    const pending = sample('parting-note');
    const store = await openSamples([['parting', pending]]);
    const { run } = (await enter(store, daily)).position;
    expect(withoutTerms(run)).toEqual(withoutTerms(pending.game.run));
  });

  it('of the bookmarks lists every game, most recent first', async () => {
    const { savedGames } = await openSamples();
    expect(savedGames.bookmarks).toEqual(bookmarks.toReversed());
    expect(savedGames.bookmarks.at(-1)).toMatchObject({
      slot: 'classic',
      level: 2,
      timeLeftMs: 351_750,
    });
  });

  it('of the bookmarks is renewed as each game is resumed', async () => {
    const store = await openSamples();
    for (const { mode, variant } of bookmarks) {
      await enter(store, modeOf(mode), variant);
      store.closeGame();
      await pass(10);
    }
    const renewed = (await openTab(store.platform.storage)).savedGames.bookmarks;
    const orderOf = (list) => list.map(({ slot }) => slot);
    expect(orderOf(renewed)).toEqual(orderOf(bookmarks.toReversed()));
    expect(renewed.map(({ isUntouched }) => isUntouched)).toEqual(bookmarks.map(() => false));
    expect(renewed.find(({ mode }) => mode === 'daily').date).toBe(
      sample('saves/daily').run.setup.date,
    );
  });

  it('of the settings opens whole', async () => {
    const { settings } = await openSamples();
    expect({ ...settings, version: 1 }).toEqual({ ...DEFAULT_SETTINGS, ...sample('settings') });
    expect(settings).toMatchObject({ name: 'Zoë 小美', language: 'zh-Hant', timer: 'doubled' });
  });

  it.each(['memory', 'snake', 'free'])(
    'of the options of %s still sets up that game',
    async (id) => {
      const store = await openSamples();
      const setup = await store.createSetup(modeOf(id), '');
      const dealt = {
        board: setup.board,
        proof: setup.proof,
        cards: setup.cards,
        seed: setup.seed,
      };
      expect(setup).toEqual({ ...sample(`saves/${id}`).run.setup, ...dealt });
    },
  );

  it('of the records opens whole', async () => {
    const { records } = await openSamples();
    expect(records).toEqual(RECORDS);
    expect(records.tallies['journey/1']).toMatchObject({ stars: 3, bestTimeMs: 15_600 });
    const dates = ['2026-02-27', '2026-03-01', '2026-03-02'];
    expect(dates.map((date) => markOf(records, date))).toEqual(['late', 'open', 'on-time']);
  });

  it('is not rewritten by being opened', async () => {
    const store = await openSamples();
    const before = structuredClone(store.platform.storage.data);
    for (const { mode, variant } of bookmarks)
      await awaited(store.savedGames.open(modeOf(mode), variant));
    expect(store.platform.storage.data).toEqual(before);
  });

  it('loses nothing to a kill at any moment of being rewritten', async () => {
    const store = await openSamples();
    store.changeSettings({ coach: true });
    for (const { mode, variant } of bookmarks) {
      const match = await enter(store, modeOf(mode), variant);
      const { moves } = match.position.run;
      match.play(anyLegalMove(modeOf(mode), match.position));
      expect(match.position.run.moves.length).toBeGreaterThan(moves.length);
      await pass();
    }
    const { history, data } = store.platform.storage;
    expect(bookmarks.map(({ slot }) => data.get(`game:${slot}`).version)).not.toContain(1);

    for (const left of history) {
      const restarted = await openTab(new MemoryStorage(left));
      expect({ ...restarted.settings, version: 1, coach: false }).toMatchObject(sample('settings'));
      // These three gain from the play.
      expect({ ...restarted.records, helpedBoards: [], feats: {}, dayClocks: {} }).toEqual(RECORDS);
      for (const { mode, variant } of bookmarks) {
        const { moves } = sample(`saves/${mode}`).run;
        const { game } = await restarted.savedGames.open(modeOf(mode), variant);
        expect(game.position.run.moves.slice(0, moves.length)).toEqual(moves);
      }
      expect(restarted.incident).toBeUndefined();
    }
  });

  it('of a backup opens whole', () => {
    const [{ games, ...rest }] = readBackups(bytesOf('backup.json'), MODES);
    expect(rest).toMatchObject({
      exportedAt: '2026-03-02T12:06:20.495Z',
      settings: { ...sample('settings'), version: 2 },
      records: RECORDS,
      leftOut: [],
    });
    expect(games.map(({ mode }) => mode)).toEqual(MODES_THEN.toReversed());
    for (const { mode, game } of games) expectWhole(mode, game);
  });

  it('of a challenge link gives the sender’s board and result', () => {
    const [{ setup, rival }] = findChallenges(bytesOf('challenge.txt').toString());
    expect(setup).toEqual({
      board: 'HGAJBH-jDFGFA-ABIDIC-LACeKF-HJ*EGD-DIFCEK-B*LGIH-EKJKCB',
      rule: 'inward',
      pictures: 'play',
    });
    expect(rival).toMatchObject({ name: 'Zoë 小美', timeMs: 57_045, score: 955, helped: true });
    expect(pairTimesIn(rival.moves)).toHaveLength(23);
  });

  it('of a challenge link numbers the rules and the picture sets in this order', () => {
    const idsOf = (field, count) =>
      Array.from({ length: count }, (_, number) => {
        const setup = { rule: 0, pictures: 0, [field]: number };
        return upgrade({ setup }, 1, CHALLENGE_UPGRADES).setup[field];
      }).join(' ');
    expect(idsOf('rule', 17)).toBe(
      'still down up left right split-x split-y close-x close-y shear-x shear-y ' +
        'down-left down-right up-left up-right outward inward',
    );
    expect(idsOf('pictures', 8)).toBe('fruit snacks animals nature travel play home letters');
  });
});
