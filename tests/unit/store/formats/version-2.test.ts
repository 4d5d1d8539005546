// Players hold data like these samples. If a test here fails, change the code and not the sample.

import { describe, expect, it } from 'vitest';
import { findChallenges } from '../../../../src/modes/challenge/find-challenges';
import { markOf } from '../../../../src/modes/daily/streak';
import { leagueReached } from '../../../../src/modes/race/progress';
import { readBackups } from '../../../../src/store/formats/backup';
import { recordsFormat } from '../../../../src/store/formats/records';
import { readVersioned } from '../../../../src/store/formats/upgrade';
import { MemoryStorage, awaited, enter, openTab, useFakeTime } from '../../../support/device';
import { MODES } from '../../../support/play';
import { modeOf, readable, samplesOf, withoutTerms } from '../../../support/samples';

useFakeTime();

const { bytesOf, sample, saveOf, bookmarks, entries } = samplesOf(2);
const openSamples = (journals) => openTab(new MemoryStorage(entries, journals));

const RECORDS = { ...sample('records'), version: 3, counts: expect.anything(), dayClocks: {} };

/** What the player saw when each game was left, by slot. */
const SEEN = {
  // After a shuffle that Undo could not pay for, a kept hint, and 20 more seconds.
  classic: {
    board: 'EA.DG.-HDBFFE-.FDEDA-DCBCEB-HGBDF.-.EGFEB-BDAECA-DGFCA.-BHAHFA-EBFGAG',
    hint: [35, 23],
    score: 16,
    coins: 0,
    deadline: { own: 202_302 },
  },
  'journey/154': {
    board:
      '..JMH..-.._L.G..-.._AI...-LMLhAJG-..+D...-..DFA..-G.=KIB.B-E.DB...-=FE=J=KHIH-' +
      'A+(12)LCC=BG-._K=DKIJ.',
    score: 25,
    helped: true,
  },
  'journey/500': {
    board: 'Mg*=H+A-+=FE=D*D-KI.L=J+-FGiL=NC-KD=N.*.-FLA=E+.-LNEH=K=J-H=DNaE=K-MBB*GF-HC=GCAC',
    rule: 'split-y',
    score: 25,
  },
  puzzle: { board: 'EAFB-D.BF-B.DE-..AB', rule: 'up', score: 20, helped: false },
  mahjong: {
    board: 'ANZ9EN-91F4G.-RNWKKE-16R97F-961BCG-1BKH67-HWGEBK-W4CRFH-ZE76HG-W44AB.-FVVAZN-RCZCA7',
    helped: true,
  },
  arcade: {
    board: 'EFBEAH-DBDAAG-FGACGF-CDGIHD-IAEBGC-BH..HB-FAE..E-CGIDEB-HIHCDC',
    score: 4260,
    stock: { hint: 3, shuffle: 2, 'extra-time': 1 },
    deadline: { own: 121_354 },
  },
  race: [
    {
      board: '..F....-.......-...KB..-.......-.......-...I...-...J...-.......-J..B...-KDCDICF',
      propsEarned: 3,
    },
    { tilesLeft: 40, isMirrored: true, attacks: [{ prop: 'cloud' }, { prop: 'mirror' }] },
    { tilesLeft: 38, isMirrored: false, attacks: [] },
  ],
  duel: [
    { board: 'CE.D.E-EDCBAB-CEAAC.-.A....', propsEarned: 1 },
    { board: '..F...-..C.A.-..AACF-.AD.D.', attacks: [{ prop: 'cloud', fate: 'coming' }] },
  ],
  daily: {
    board: 'LALEBC-BIHJD.-EHGCJI-BACAHA-CLKJL.-DGBKJD-BFDFC.-GKHEFI-DECAD.-GKIBAF',
    score: 25,
  },
  free: {
    board: '..HC.F-.G_CGFE-DDg=EA*-HCGCG=E-GDEHD=D-+_D(6)B_F*B-A_HA=B_E_A-F_BC_E_C+',
    score: 25,
    deadline: { own: 115_661 },
  },
  board: { board: '...D-.*.C-AECE-DGAG', score: 25 },
  challenge: { board: 'BAAA-CDC.-DDDC-BAB.-CCDB-DC..', score: 25 },
  memory: { matched: new Set([2, 3]), tries: 2, mistakes: 0 },
  // Its last step is in the clock alone.
  snake: { body: [34, 35, 45], heading: 'left', apple: 13 },
};

function expectWhole(bookmark, { id, position }) {
  const save = saveOf(bookmark);
  const { elapsed } = sample('clocks')[bookmark.slot];
  delete save.run.setup.rival?.edition;
  const run = withoutTerms({ ...save.run, elapsed });
  expect({ id, run: withoutTerms(position.run) }).toEqual({ id: save.id, run });
  expect(readable(position.state)).toMatchObject(SEEN[bookmark.slot]);
}

describe('version 2', () => {
  it.each(bookmarks)('of a saved $slot game opens where it was left', async (bookmark) => {
    const store = await openSamples();
    const slot = await awaited(store.savedGames.open(modeOf(bookmark.mode), bookmark.variant));
    expectWhole(bookmark, slot.unfinished);
    expect(store.incident).toBeUndefined();
  });

  it('of the bookmarks lists every game, most recent first', async () => {
    const { savedGames } = await openSamples();
    expect(savedGames.bookmarks).toEqual(bookmarks.toReversed());
    expect(bookmarks.map(({ slot }) => slot)).toEqual(Object.keys(SEEN));
  });

  it('of a pending save adds its move to the saved game', async () => {
    const pending = sample('parting-note');
    const store = await openSamples([['parting', pending]]);
    const { run } = (await enter(store, modeOf('board'), 'down/ABCD-B*aC-DEFE-FG.G')).position;
    expect(withoutTerms(run)).toEqual(withoutTerms(pending.game.run));
    expect(run.moves).toHaveLength(3);
  });

  it('of what a reload carries adds its move, and counts no result twice', async () => {
    const store = await openSamples([['carried', sample('carried')]]);
    expect((await enter(store, modeOf('mahjong'))).state.tilesLeft).toBe(68);
    expect(store.records.tallies).toEqual(sample('records').tallies);
  });

  it('of the settings opens whole', async () => {
    const { settings } = await openSamples();
    expect({ ...settings, version: 2 }).toMatchObject(sample('settings'));
    expect(settings).toMatchObject({ name: 'Zoë 小美', theme: 'dark', background: 'waves' });
  });

  it.each([
    ['duel', { size: '6x4', hasProps: true, favoured: 1, headStart: 'medium' }],
    ['mahjong', { size: '6x12' }],
    ['race', { rivals: { length: 2 } }],
  ])('of the options of %s still sets up that game', async (id, options) => {
    const store = await openSamples();
    expect(await store.createSetup(modeOf(id), '')).toMatchObject(options);
  });

  it('of the records opens whole', async () => {
    const { records } = await openSamples();
    expect(records).toEqual(RECORDS);
    expect(records).toMatchObject({
      tops: { 'arcade/normal': [{ score: 60, level: 1, combo: 3 }] },
      series: { 'puzzle/ladder/0': '1' },
      feats: { combo: 30 },
      told: { 'badge/race': '' },
      days: { '2026-12-30': { score: 1425, medal: 3 } },
      helpedBoards: { length: 3 },
    });
    expect([markOf(records, '2026-12-30'), leagueReached(records)]).toEqual(['on-time', 'bronze']);
  });

  it('of a race that another won has a time only if it earned points', () => {
    const recent = [0, 2].map((points) => ({
      id: `${points}`,
      category: `race/wood/${points}`,
      won: false,
      timeMs: 9,
      endedAt: 0,
    }));
    const records = readVersioned(recordsFormat, { ...sample('records'), recent });
    expect(records.recent.map(({ cleared }) => cleared)).toEqual([undefined, true]);
  });

  it('of the helped boards still knows a board that had help', async () => {
    const store = await openTab(new MemoryStorage([['records', sample('records')]]));
    const { helped, ...deal } = sample('saves/mahjong').run.setup;
    expect(helped).toBe(true);
    const match = await enter(store, modeOf('mahjong'), '', deal);
    expect(match.state.helped).toBe(true);
  });

  it('of a backup opens whole', () => {
    const [{ games, ...rest }] = readBackups(bytesOf('backup.json'), MODES);
    expect(rest).toMatchObject({
      exportedAt: '2026-12-30T09:26:19.112Z',
      settings: sample('settings'),
      records: RECORDS,
      leftOut: [],
    });
    expect(games).toHaveLength(14);
    for (const [index, bookmark] of bookmarks.toReversed().entries()) {
      expectWhole(bookmark, games[index].game);
    }
  });

  it('of a challenge link gives the sender’s board and result', () => {
    const [{ setup, rival }] = findChallenges(bytesOf('challenge.txt').toString());
    expect(setup).toEqual({
      board: 'BAAA-CDCB-DDDC-BABA-CCDB-DCAB',
      rule: 'still',
      pictures: 'fruit',
    });
    expect(rival).toMatchObject({ name: 'Ada', timeMs: 4749, score: 435, helped: false });
  });

  it('of a challenge link with a shuffle also gives its proof', () => {
    const [{ setup, rival }] = findChallenges(bytesOf('challenge-with-proof.txt').toString());
    const { board, proof } = sample('saves/mahjong').run.setup;
    expect(setup).toEqual({ board, proof, rule: 'still', pictures: 'mahjong' });
    expect(rival).toMatchObject({ name: 'Zoë 小美', timeMs: 5901, score: 1755, helped: true });
    expect(rival.moves.findIndex(({ move }) => move.type === 'shuffle')).toBe(30);
  });
});
