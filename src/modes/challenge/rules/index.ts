import * as v from 'valibot';
import { MAX_PLAY_MS } from '../../../core/run';
import { listOf, shortText, wholeNumber } from '../../../core/schemas';
import { MAX_SIDE } from '../../../games/link/board/board';
import { MAX_CODE_LENGTH } from '../../../games/link/challenge/envelope';
import { MAX_NAME_LENGTH } from '../../../games/link/challenge/payload';
import { type Rival, readChallenge } from '../../../games/link/challenge/challenge';
import { LINK_SETUP_ENTRIES, type LinkSetup } from '../../../games/link/play/state';
import { RELAXED_TERMS } from '../../../games/link/play/terms';
import { boardOutcome, linkMode } from '../../../games/link/play/link-mode';

export interface ChallengeSetup extends LinkSetup {
  /** The link's code, which tells one challenge from another. */
  readonly code: string;
  readonly rival: Rival;
}

const time = wholeNumber(0, MAX_PLAY_MS);

export const challenge = linkMode<ChallengeSetup>(() => RELAXED_TERMS, {
  id: 'challenge',
  setupSchema: v.object({
    ...LINK_SETUP_ENTRIES,
    code: shortText(MAX_CODE_LENGTH),
    rival: v.object({
      name: shortText(MAX_NAME_LENGTH),
      timeMs: time,
      score: wholeNumber(),
      helped: v.boolean(),
      pairTimes: listOf(time, (MAX_SIDE * MAX_SIDE) / 2),
    }),
  }),

  create({ variant }) {
    const read = readChallenge(variant);
    if ('fault' in read) throw new RangeError(`Not a challenge: ${read.fault}`);
    return { ...read.setup, code: read.code, rival: read.rival };
  },

  outcome: (position) => boardOutcome('challenge', position),
});
