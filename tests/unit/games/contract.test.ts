import { beforeAll, describe, expect, it } from 'vitest';
import { isOver } from '../../../src/core/match-rules';
import { MAX_PLAY_MS, giveUp, makeMove, replay } from '../../../src/core/run';
import { checked } from '../../../src/core/schemas';
import { NO_RECORDS, recordsFormat } from '../../../src/store/formats/records';
import { withResult } from '../../../src/store/records';
import { decodeGame, encodeGame } from '../../../src/store/formats/saved-game';
import { MODES, Table, midGame, playAtRandom, sampleSetup } from '../../support/play';
import { savedModeFolders } from '../../support/samples';

it('covers every mode that has a saved game', () => {
  expect(MODES.map(({ id }) => id).sort()).toEqual(savedModeFolders().sort());
});

describe.each(MODES)('the contract of $id', (mode) => {
  const saved = (position) => encodeGame(mode, { id: 'game', stamp: 'tab.1', position });
  let positions;
  let middle;

  beforeAll(async () => {
    const setup = await sampleSetup(mode);
    positions = [1, 2, 3].flatMap((seed) => playAtRandom(mode, setup, seed));
    // Random play seldom clears a Link board, and never a puzzle.
    const table = new Table(mode, setup);
    if (table.state.rule) positions.push(table.clear(500).position);
    middle = await midGame(mode);
  });

  it('deals the same game from the same seed', async () => {
    expect(await sampleSetup(mode)).toEqual(positions[0].run.setup);
  });

  it('replays to the state of live play, up to the end', () => {
    expect(positions.some(({ status }) => status !== 'playing')).toBe(true);
    for (const position of positions) expect(replay(mode.game, position.run)).toEqual(position);
  });

  it.each([
    ['structuredClone', structuredClone],
    ['JSON', (data) => JSON.parse(JSON.stringify(data))],
  ])('restores at any point through %s', (_, copy) => {
    for (const position of positions) {
      expect(decodeGame(mode, copy(saved(position))).position).toEqual(position);
    }
  });

  it('keeps the same state object while nothing happens', () => {
    for (const { state, run } of positions) {
      expect(mode.game.advance(state, run.elapsed)).toBe(state);
    }
  });

  it('is over for good once given up, with a result that the records accept', () => {
    const { position } = decodeGame(mode, saved(giveUp(middle)));
    expect(isOver(mode, position)).toBe(true);
    const records = withResult(NO_RECORDS, 'game', mode.outcome(position), 0);
    expect(checked(recordsFormat.schema, records).recent).toMatchObject([{ won: false }]);
    const { move } = middle.run.moves[0];
    expect(makeMove(mode.game, positions[0], move)).toBeDefined();
    expect(makeMove(mode.game, giveUp(positions[0]), move)).toBeUndefined();
  });

  it.each([
    ['no setup', (run) => delete run.setup],
    ['no terms', (run) => delete run.terms],
    ['empty terms', (run) => (run.terms = {})],
    ['an empty setup', (run) => (run.setup = {})],
    ['moves that are no list', (run) => (run.moves = {})],
    ['an unknown move', (run) => (run.moves[0].move = { type: 'win' })],
    [
      'one move many times',
      (run) =>
        (run.moves = Array(9).fill(
          run.moves.find(({ move }) => !['help', 'shuffle'].includes(move.type)),
        )),
    ],
    ['a move after the present', (run) => (run.moves.at(-1).at = run.elapsed + 1)],
    ['moves out of order', (run) => (run.moves[0].at = run.elapsed = run.moves[1].at + 1)],
    ['a time before the start', (run) => (run.moves[0].at = -1)],
    ['a time that is no number', (run) => (run.elapsed = NaN)],
    ['an endless time', (run) => (run.elapsed = MAX_PLAY_MS + 1)],
  ])('refuses a run with %s', (_, damage) => {
    const data = structuredClone(saved(middle));
    damage(data.run);
    expect(decodeGame(mode, data)).toBe('damaged');
  });

  it('refuses a setup with any field spoilt', () => {
    for (const field of Object.keys(middle.run.setup)) {
      const data = structuredClone(saved(middle));
      data.run.setup[field] = -1e9;
      expect(decodeGame(mode, data), field).toBe('damaged');
    }
  });

  it('refuses a save of another mode', () => {
    expect(decodeGame(mode, { ...saved(middle), mode: 'chess' })).toBe('damaged');
  });

  it.each([
    ['version', (save) => save.version++],
    ['version of its game', (save) => save.gameVersion++],
    ['version of its mode', (save) => save.modeVersion++],
  ])('calls a save newer that has a later %s', (_, raise) => {
    const data = structuredClone(saved(middle));
    raise(data);
    expect(decodeGame(mode, data)).toBe('newer');
  });
});
