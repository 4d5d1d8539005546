import type { Outcome } from '../../../core/scoring';
import { parMsOf } from '../../../games/link/play/par';
import { pairsPlayed } from '../../../games/link/play/state';
import { hasFinished, lastMoveAt } from '../../../games/link/race/racer';
import { winnerOf } from './race-round';
import { type Round, racerOf } from './room';
import { pairsBy } from './team-round';

/** Whether a round has nothing more for a seat to play. A latecomer's race ends with the rest. */
export function hasEndedFor(round: Round, seat: number): boolean {
  const racer = racerOf(round, seat);
  return round.isOver || (racer !== undefined && hasFinished(racer));
}

/** What a round adds to a seat's records, once it has ended for them. It takes a pair or a win to count. */
export function outcomeFor(round: Round, seat: number): Outcome | undefined {
  if (!hasEndedFor(round, seat)) return undefined;
  const parMs = parMsOf(round.setup);
  if (round.game === 'team') {
    const { size, timeMs } = round;
    if (timeMs === undefined || pairsBy(round, seat) === 0) return undefined;
    return { category: `room/team/${size}`, won: true, timeMs, parMs };
  }
  const racer = racerOf(round, seat);
  const won = winnerOf(round) === seat;
  if (!racer || !(racer.hasPaired || won)) return undefined;
  // Neither a win by tiles nor a head start has a time that could be a best.
  const cleared = pairsPlayed(racer).length === round.setup.proof.length;
  return { category: 'room/race', won, cleared, timeMs: lastMoveAt(racer), parMs };
}
