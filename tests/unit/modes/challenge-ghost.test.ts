import { expect, it } from 'vitest';
import { seededRandom } from '../../../src/core/random';
import { writeChallenge } from '../../../src/games/link/challenge/write-challenge';
import { startGhost } from '../../../src/modes/challenge/rules/ghost';
import { enter, openTab, pass, useFakeTime } from '../../support/device';
import { Table, UNDO, challenge, literalBoard, pair, sampleSetup } from '../../support/play';

useFakeTime();

it('the ghost plays the sender’s standing moves on the player’s clock', async () => {
  const sender = literalBoard('AABBCC').wait(1000).play(pair(0, 1), pair(2, 3), UNDO);
  sender.play({ type: 'shuffle', board: '..BCCB' }).clear(2000);
  const player = await enter(await openTab(), challenge, writeChallenge(sender.position, 'Mei'));
  const ghost = startGhost(player, seededRandom(1));

  await pass(1000);
  player.pause();
  await pass(60_000);
  expect(ghost.state.tilesLeft).toBe(4);
  expect(startGhost(player, seededRandom(1)).position).toEqual(ghost.position);

  player.resume();
  await pass(10_000);
  expect(ghost.position).toMatchObject({ status: 'won', run: { elapsed: 5000 } });
});

it.each([
  [899, { won: true }],
  [900, { won: false, cleared: true }],
  [901, { won: false, cleared: true }],
])('against a ghost that took 900 ms a pair, %d ms is %o', async (msPerPair, outcome) => {
  const table = new Table(challenge, await sampleSetup(challenge)).clear(msPerPair);
  expect(table.outcome).toMatchObject(outcome);
});
