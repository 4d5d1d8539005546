import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { addDays } from '../../../src/core/dates';
import { range } from '../../../src/core/lists';
import { classic } from '../../../src/modes/classic/rules';
import { duel } from '../../../src/modes/duel/rules';
import { memory } from '../../../src/modes/memory/rules';
import { NO_RECORDS, recordsFormat } from '../../../src/store/formats/records';
import { readVersioned } from '../../../src/store/formats/upgrade';
import { mergeRecords } from '../../../src/store/merge-records';
import { withResult } from '../../../src/store/records';
import { BADGES, earnedIn } from '../../support/album';
import { MemoryStorage, enter, openTab, pass, playPairs, useFakeTime } from '../../support/device';
import {
  Table,
  UNDO,
  arcade,
  challenge,
  literalBoard,
  pair,
  request,
  sampleSetup,
} from '../../support/play';
import { anyRecords, withStars } from '../../support/records';

const after = (...outcomes) =>
  outcomes.reduce(
    (records, outcome, index) =>
      withResult(records, `game ${index}`, { won: true, timeMs: 600_000, ...outcome }, 0),
    NO_RECORDS,
  );
const won = (...categories) => after(...categories.map((category) => ({ category })));
const withFeats = (feats) => ({ ...NO_RECORDS, feats });
const withEach = (names, prefix) =>
  withFeats(Object.fromEntries(names.map((name) => [prefix + name, 1])));
const featsOf = ({ mode, position }) => withFeats(mode.feats(position));
const repeated = (count, value) => Array(count).fill(value);

const dailies = (first, count, changes) =>
  after(
    ...range(count).map((day) => ({
      category: 'daily',
      day: {
        date: addDays(first, day),
        onTime: true,
        zone: 0,
        helped: false,
        medal: 1,
        ...changes,
      },
    })),
  );
const numbered = (category, number) => after({ category, inSeries: { number, stars: 1 } });
const apples = (score, mazes) =>
  after(
    ...mazes.map((maze) => ({ category: `snake/10x14/slow/${maze}/edges`, won: false, score })),
  );
const MAZES = ['pillars', 'corners', 'lanes', 'gates', 'rooms'];

const combo = (gapMs) => featsOf(literalBoard(repeated(5, 'AAAAAAAA').join('-')).clear(gapMs));
const fuse = (...moves) => featsOf(literalBoard('(2)AA-BB-CC').play(...moves));
const cleared = async (mode, changes) =>
  featsOf(new Table(mode, { ...(await sampleSetup(mode)), ...changes }).clear());
const raced = async (gapMs) =>
  featsOf(new Table(challenge, await sampleSetup(challenge)).clear(gapMs));

function remembered(size, mistakes) {
  const table = new Table(memory, memory.create(request({ options: { size, strict: true } })));
  const { cards } = table.state.setup;
  if (mistakes)
    table
      .play(
        0,
        cards.findIndex((face) => face !== cards[0]),
      )
      .wait(2000);
  for (const face of new Set(cards)) table.play(cards.indexOf(face), cards.lastIndexOf(face));
  return featsOf(table);
}

const oneInChapters = (count) =>
  withStars(range(10 * count).map((index) => Number(index % 10 === 4)));

/** For each badge, records that earn it and then some that just miss. */
const CASES = {
  'first-steps': () => [withStars([0, 1]), after({ category: 'journey/1', won: false, stars: 0 })],
  postcard: () => [withStars(repeated(10, 1)), withStars([0, ...repeated(10, 3)])],
  'gold-frame': () => [withStars(repeated(10, 3)), withStars([...repeated(9, 3), 2, 3])],
  'last-tick': () => [
    fuse(pair(2, 3), pair(0, 1), pair(4, 5)),
    fuse(pair(2, 3), pair(0, 1)),
    fuse(pair(0, 1), pair(2, 3), pair(4, 5)),
    fuse(pair(2, 3), pair(0, 1), UNDO),
  ],
  explorer: () => [oneInChapters(16), oneInChapters(15)],
  'endless-road': () => [numbered('journey/endless', 161), withStars(repeated(160, 3))],
  champion: async () => [won('classic/off'), await cleared(classic, { level: 6 })],
  unhurt: async () => [
    await cleared(classic, { level: 7 }),
    await cleared(classic, { level: 7, lives: 2 }),
    won('classic/off'),
  ],
  combo: () => [combo(3000), combo(3001)],
  arcade: async () => [await cleared(arcade, { level: 10 }), await cleared(arcade, { level: 9 })],
  unaided: () => [
    won('mahjong/9x16/easy/gravity'),
    won('mahjong/9x16/hard/helped', 'mahjong/8x14/hard'),
    after({ category: 'mahjong/9x16/easy', won: false }),
  ],
  swift: () => [359_999, 360_000].map((timeMs) => after({ category: 'mahjong/9x16/easy', timeMs })),
  'daily-gold': () => [3, 2].map((medal) => dailies('2026-03-02', 1, { medal })),
  'seven-days': () => [
    dailies('2026-02-26', 7),
    dailies('2026-02-26', 6),
    dailies('2026-02-26', 7, { onTime: false }),
  ],
  'full-month': () => [dailies('2026-02-01', 28, { onTime: false }), dailies('2026-03-02', 58)],
  'hard-puzzle': () => [won('puzzle/hard'), won('puzzle/medium')],
  ladder: () => [50, 49].map((rung) => numbered('puzzle/ladder', rung)),
  'tea-break': () => [3, 2].map((count) => won(...repeated(count, 'relax'))),
  'still-waters': () => [50, 49].map((count) => won(...repeated(count, 'relax'))),
  sizes: () =>
    ['8x14', 'shapes'].map((last) => won('free/4x6', 'free/6x8', 'free/6x10', `free/${last}`)),
  charmed: () => [12, 11].map((boards) => withFeats({ 'charms/boards': boards })),
  'huge-link': () => [2000, 1999].map((worth) => withFeats({ 'charms/link': worth })),
  'many-charms': () => [20, 19].map((count) => withEach(range(count), 'charms/won/')),
  'top-rank': () =>
    [
      [1, 2, 3, 4, 5, 6],
      [2, 3, 4, 5, 6],
    ].map((ranks) => withEach(ranks, 'charms/rank/')),
  'room-race': () => [won('room/race'), won('room/team/6x8', 'race/wood/1')],
  'room-team': () => [5, 4].map((count) => won(...repeated(count, 'room/team/6x8'))),
  race: () => [won('race/wood/1'), after({ category: 'race/wood/2', won: false })],
  'full-field': () => [won('race/gold/5'), won('race/gold/4')],
  fastest: () => [won('race/diamond/3'), won('race/jade/3')],
  duel: () => [won('duel'), after({ category: 'duel', won: false })],
  'full-deck': () => [won('memory/5x6'), won('memory/4x6')],
  flawless: () => [remembered('4x5', 0), remembered('4x5', 1), remembered('4x4', 0)],
  orchard: () => [25, 24].map((score) => apples(score, ['none'])),
  mazes: () => [apples(5, MAZES), apples(4, MAZES), apples(9, ['none', ...MAZES.slice(1)])],
  ghost: async () => [await raced(899), await raced(900)],
};

describe('a badge', () => {
  it('has an id of its own, and a case below', () => {
    expect(BADGES.map(({ id }) => id).sort()).toEqual(Object.keys(CASES).sort());
  });

  it.each(Object.keys(CASES))('%s is earned by what it says, and by no less', async (id) => {
    const [earning, ...misses] = await CASES[id]();
    expect(earnedIn(earning)).toContain(id);
    for (const miss of [NO_RECORDS, ...misses]) expect(earnedIn(miss)).not.toContain(id);
  });

  it('for a combo outlasts Undo, and is earned in a duel too', async () => {
    const row = repeated(5, 'AAAAAAAAAA').join('-');
    const pairs = range(20).map((index) => pair(2 * index, 2 * index + 1));
    expect(earnedIn(featsOf(literalBoard(row).play(...pairs, UNDO, UNDO)))).toEqual(['combo']);
    const table = new Table(duel, { ...duel.create(request()), board: row });
    expect(earnedIn(featsOf(table.play(...pairs.map((move) => ({ player: 1, move })))))).toEqual([
      'combo',
    ]);
  });

  it('is found in a top ten of version 2, whose run was restarted', () => {
    const stored = JSON.parse(readFileSync('tests/fixtures/v2/records.json', 'utf8'));
    const tops = {
      'arcade/big': [{ id: 'run', timeMs: 1, score: 9, level: 11, combo: 21, endedAt: 0 }],
    };
    const { feats } = readVersioned(recordsFormat, { ...stored, feats: {}, tops });
    expect(feats).toEqual({ combo: 21, 'arcade/levels': 10 });
  });

  it('is never lost to other games, here or in a backup', () => {
    fc.assert(
      fc.property(anyRecords('a'), anyRecords('b'), (ours, theirs) => {
        const both = [...earnedIn(ours), ...earnedIn(theirs)];
        expect(earnedIn(mergeRecords(ours, theirs))).toEqual(expect.arrayContaining(both));
      }),
    );
  });

  it('is found in the records of version 1', () => {
    const stored = JSON.parse(readFileSync('tests/fixtures/v1/records.json', 'utf8'));
    expect(earnedIn(readVersioned(recordsFormat, stored))).toEqual(['first-steps']);
  });
});

describe('a feat', () => {
  useFakeTime();

  it('is stored at the end of a board, though the game goes on', async () => {
    const storage = new MemoryStorage();
    await playPairs(await enter(await openTab(storage), classic));
    await pass();
    const { feats, tallies } = (await openTab(storage)).records;
    expect(feats).toEqual({ combo: 30, 'classic/levels': 1, 'classic/unhurt': 1 });
    expect(tallies).toEqual({});
  });
});
