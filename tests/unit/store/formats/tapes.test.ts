import { expect, test } from 'vitest';
import { range } from '../../../../src/core/lists';
import { seededRandom } from '../../../../src/core/random';
import { readBackups, writeBackup } from '../../../../src/store/formats/backup';
import { NO_MADE_BOARDS } from '../../../../src/store/formats/made-boards';
import { NO_RECORDS } from '../../../../src/store/formats/records';
import { FIRST_SETTINGS } from '../../../../src/store/formats/settings';
import {
  NO_TAPES,
  bestOnBoardOf,
  mergeTapes,
  personalBests,
  tapesFormat,
} from '../../../../src/store/formats/tapes';
import { readVersioned } from '../../../../src/store/formats/upgrade';
import { literalBoard } from '../../../support/play';
import { evenEye, keptOf, searchedGame, tapeOf } from '../../../support/searcher';

const { position } = literalBoard('AABB').clear(500);
const game = (endedAt, changes) =>
  tapeOf(position, { id: `g${endedAt}`, endedAt, board: `board ${endedAt}`, ...changes });
const keptAfter = (tapes) =>
  tapes.reduce((kept, tape) => mergeTapes(kept, { tapes: [tape], looks: [] }), NO_TAPES);
const idsOf = (tapes) => tapes.map(({ id }) => id);

test('the last 50 games are kept, with each personal best and the best run on their boards', () => {
  const changes = {
    1: { timeMs: 100 },
    2: { timeMs: 1, isCleared: false },
    3: { category: 'daily' },
    4: { timeMs: 500, board: 'again' },
    5: { timeMs: 1, category: undefined },
    40: { board: 'again' },
  };
  const { tapes } = keptAfter(range(80).map((at) => game(at, changes[at])));
  expect(idsOf(tapes)).toEqual([...range(50).map((at) => `g${79 - at}`), 'g4', 'g3', 'g1']);
  expect(idsOf(personalBests(tapes))).toEqual(['g3', 'g1']);
  expect(bestOnBoardOf(tapes[39], tapes).id).toBe('g4');
});

test('what is kept is bounded, and can be read again', () => {
  const long = { moves: 'p1.0.1/'.repeat(1000) };
  for (const changes of [{}, long]) {
    const tapes = range(900).map((at) => game(at, { ...changes, category: `journey/${at}` }));
    const looks = range(1500).map((at) => ({ id: `g${at}`, endedAt: at, usualMs: 1, times: {} }));
    const kept = mergeTapes(NO_TAPES, { tapes, looks });
    expect(kept.tapes[0].id).toBe('g899');
    expect(JSON.stringify(kept).length).toBeLessThan(700_000);
    expect(readVersioned(tapesFormat, kept)).toEqual(kept);
  }
});

test('a backup carries them, and importing it twice adds nothing', () => {
  const random = seededRandom(1);
  const tapes = keptOf(range(3).map(() => searchedGame(random, evenEye)));
  const { text } = writeBackup({
    exportedAt: '2026-03-02T12:00:00.000Z',
    settings: FIRST_SETTINGS,
    records: NO_RECORDS,
    made: NO_MADE_BOARDS,
    games: [],
    tapes,
  });
  const [{ tapes: read }] = readBackups(text, []);
  expect(mergeTapes(mergeTapes(NO_TAPES, read), read)).toEqual(tapes);
});

test.for([-8.64e15, 8.64e15])(
  'a game that ended at %i, which has no date, is refused',
  (endedAt) => {
    const kept = mergeTapes(NO_TAPES, { tapes: [game(1, { endedAt })], looks: [] });
    expect(readVersioned(tapesFormat, kept)).toBe('damaged');
  },
);
