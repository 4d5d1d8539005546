import { msg } from '@lit/localize';
import { CHALLENGE_ADDRESS } from '../../games/link/challenge/envelope';
import { writeChallenge } from '../../games/link/challenge/write-challenge';
import { playedBack } from '../../games/link/review/recording';
import { type Tape, bestOnBoardOf } from '../../store/formats/tapes';
import { goTo } from '../../ui/kit/navigation';
import type { Action } from '../../ui/kit/parts/action';

/** With a game's id, the drill begins with that game's stalls. */
export const practiceAction = (id = ''): Action => ({
  label: msg('Practise these'),
  run: () => goTo(`#/setup/practice${id && '/'}${id}`),
});

/** The code of a challenge from the best run on a game's board, if that has been cleared. */
export function ghostFor(tape: Tape, tapes: readonly Tape[]): string | undefined {
  const best = bestOnBoardOf(tape, tapes);
  const position = best && playedBack(best)?.at(-1);
  return position && writeChallenge(position, msg('Your ghost'));
}

export const raceYourselfAction = (code: string): Action => ({
  label: msg('Race yourself'),
  kind: 'raised',
  run: () => goTo(CHALLENGE_ADDRESS + code),
});
