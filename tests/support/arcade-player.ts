import { pickOne, seededRandom } from '../../src/core/random';
import { openPairs } from '../../src/games/link/board/links';
import { shuffleMove } from '../../src/games/link/play/game';
import { timeLeft } from '../../src/games/link/play/state';
import { nearestPairPlayer } from '../../src/games/link/solve/simulation';
import { Table, arcade, pair, request } from './play';

/** The player uses extra time once the bar has less than this left. */
const ALARM_MS = 5000;

/**
 * Plays a run by the real rules, and returns its outcome. The player takes the nearest pair, each
 * after a time drawn evenly from half to one and a half times its pace, and asks for no hint.
 */
export async function simulateRun({ paceMs, isBig, seed }) {
  const random = seededRandom(seed);
  let table = new Table(arcade, await arcade.create(request({ options: { isBig } }, seed)));
  for (;;) {
    while (table.status === 'playing') takeTurn(table, paceMs * (0.5 + random()), random);
    if (!arcade.nextBoard.exists(table.position)) return table.outcome;
    table = new Table(arcade, await arcade.nextBoard.create(table.position, random));
  }
}

function takeTurn(table, thinkingMs, random) {
  if (table.state.isDeadEnd) table.play(shuffleMove(table.state, random));
  const extraTime = { type: 'extra-time' };
  const leftAfter = () => timeLeft(table.state, table.position.run.elapsed + thinkingMs);
  while (leftAfter() < ALARM_MS && table.allows(extraTime)) table.play(extraTime);
  if (table.wait(Math.round(thinkingMs)).status !== 'playing') return;
  const { board } = table.state;
  table.play(pair(...pickOne(nearestPairPlayer(openPairs(board), board), random)));
}
