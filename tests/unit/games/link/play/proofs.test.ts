// The thinker here never finds a win, so only the proofs that a run keeps can answer.

import { describe, expect, it } from 'vitest';
import { pickOne, seededRandom } from '../../../../../src/core/random';
import { Match } from '../../../../../src/core/match';
import { begin } from '../../../../../src/core/run';
import { openPairs } from '../../../../../src/games/link/board/links';
import { parseBoard } from '../../../../../src/games/link/board/notation';
import { writeChallenge } from '../../../../../src/games/link/challenge/write-challenge';
import { LinkController } from '../../../../../src/games/link/play/controller';
import { DeadEnds } from '../../../../../src/games/link/play/dead-ends';
import { restOfProof } from '../../../../../src/games/link/solve/proof';
import { addressBoard } from '../../../../../src/modes/board/rules';
import { classic } from '../../../../../src/modes/classic/rules';
import { decodeGame, encodeGame } from '../../../../../src/store/formats/saved-game';
import {
  challenge,
  daily,
  freePlay,
  literalBoard,
  localThinker,
  pair,
  request,
  sampleSetup,
} from '../../../../support/play';

const STOPPED_CLOCK = { now: () => 0, every: () => () => undefined };
const clueless = {
  ask: async (question, details) =>
    question.startsWith('judge') ? { answer: 'unknown' } : localThinker().ask(question, details),
};

/** A controller on a position that has been through a save, as after a reload. */
function reloaded(mode, position, thinker = clueless) {
  const saved = JSON.parse(JSON.stringify(encodeGame(mode, { id: 'a', stamp: 'b', position })));
  const random = seededRandom(1);
  const match = new Match(mode, decodeGame(mode, saved).position, { clock: STOPPED_CLOCK, random });
  const controller = new LinkController(match, { thinker, random });
  controller.connect();
  match.resume();
  return { match, controller };
}

async function followHints({ match, controller }, count = Infinity) {
  for (let played = 0; played < count && match.isPlaying; played++) {
    await controller.hint();
    expect(controller.verdict).toBe('winnable');
    match.play(pair(...match.state.hint));
  }
  return match.position;
}

const HARSH = { size: '8x14', stones: 'many', ice: 'many', difficulty: 'hard' };
const harshDeal = async (rule, seed) =>
  begin(freePlay.game, await freePlay.create(request({ options: { ...HARSH, rule } }, seed)));

describe('hints alone win', () => {
  it.each(['down-left', 'up-right', 'inward', 'still'])(
    'a harsh deal under %s, across a reload',
    async (rule) => {
      const halfway = await followHints(reloaded(freePlay, await harshDeal(rule, 1)), 20);
      expect((await followHints(reloaded(freePlay, halfway))).status).toBe('won');
    },
  );

  it('after a shuffle, and after that is undone', async () => {
    const game = reloaded(freePlay, await harshDeal('down-left', 2));
    await followHints(game, 5);
    await game.controller.shuffle();
    const shuffled = game.match.position;
    expect((await followHints(reloaded(freePlay, shuffled))).status).toBe('won');
    game.controller.undo();
    expect((await followHints(reloaded(freePlay, game.match.position))).status).toBe('won');
  });

  it.each([classic, daily, challenge])('a board of $id', async (mode) => {
    const start = begin(mode.game, { ...(await sampleSetup(mode)), coins: 99 });
    expect((await followHints(reloaded(mode, start))).status).toBe('won');
  });

  it('a challenge whose sender needed a shuffle', async () => {
    const sender = reloaded(freePlay, await harshDeal('down-left', 3));
    await sender.controller.shuffle();
    const variant = writeChallenge(await followHints(sender), '');
    const start = begin(challenge.game, await challenge.create(request({ variant })));
    expect((await followHints(reloaded(challenge, start))).status).toBe('won');
  });

  it('with the line that the solver found before a reload', async () => {
    const { position } = literalBoard('ABACC-BAADD');
    const hinted = await followHints(reloaded(addressBoard, position, localThinker()), 1);
    expect((await followHints(reloaded(addressBoard, hinted))).status).toBe('won');
  });
});

it.each([1, 2, 3, 4])('Rewind leaves dead end %d for a board that hints win', async (seed) => {
  const game = reloaded(freePlay, await harshDeal('down-left', seed));
  const { match } = game;
  await followHints(game, 3);
  if (seed % 2 === 0) await game.controller.shuffle();
  const { tilesLeft } = match.state;
  const random = seededRandom(seed);
  while (!match.state.isDeadEnd) match.play(pair(...pickOne(openPairs(match.state.board), random)));

  const stuck = reloaded(freePlay, match.position);
  const deadEnds = new DeadEnds(stuck.controller);
  deadEnds.connect();
  await deadEnds.rewind();
  expect(stuck.match.state.tilesLeft).toBeLessThanOrEqual(tilesLeft);
  expect((await followHints(stuck)).status).toBe('won');
});

describe('a proof', () => {
  const board = parseBoard('AABBCC');
  const restOn = (later, ...proof) => restOfProof({ board, proof }, later, 'still');

  it('holds after one of its pairs was played out of turn', () => {
    const later = literalBoard('AABBCC').play(pair(2, 3)).state.board;
    expect(restOn(later, [0, 1], [2, 3], [4, 5])).toEqual([
      [0, 1],
      [4, 5],
    ]);
  });

  it.each([
    ['ends early', [[0, 1]]],
    [
      'pairs two faces',
      [
        [0, 2],
        [1, 3],
        [4, 5],
      ],
    ],
    [
      'names no cell',
      [
        [0, 1],
        [2, 3],
        [4, 99],
      ],
    ],
    [
      'plays a pair twice',
      [
        [0, 1],
        [0, 1],
        [2, 3],
        [4, 5],
      ],
    ],
  ])('that %s is not believed', (_, proof) => {
    expect(restOn(board, ...proof)).toBeUndefined();
  });
});
