import * as v from 'valibot';
import type { Upgrade } from '../../../core/format';
import { MAX_PLAY_MS } from '../../../core/run';
import { listOf, shortText, wholeNumber } from '../../../core/schemas';
import { MAX_CODE_LENGTH } from '../../../games/link/challenge/envelope';
import { MAX_NAME_LENGTH } from '../../../games/link/challenge/payload';
import { type Rival, readChallenge } from './read-challenge';
import { LINK_SETUP_ENTRIES, type LinkSetup, linkMoveSchema } from '../../../games/link/play/state';
import { RELAXED_TERMS } from '../../../games/link/play/terms';
import { linkFeats } from '../../../games/link/play/feats';
import { linkMode } from '../../../games/link/play/link-mode';
import { boardOutcome } from '../../../games/link/play/outcome';

export interface ChallengeSetup extends LinkSetup {
  /** The link's code, which tells one challenge from another. */
  readonly code: string;
  readonly rival: Rival;
}

const time = wholeNumber(0, MAX_PLAY_MS);

/** Version 1 kept only the times of the rival's pairs. The moves are in the code beside them. */
const withRivalMoves: Upgrade = (run) => {
  const setup = v.parse(v.looseObject({ code: v.string() }), run.setup);
  const read = readChallenge(setup.code);
  return { ...run, setup: { ...setup, rival: 'rival' in read ? read.rival : undefined } };
};

export const challenge = linkMode<ChallengeSetup>(() => RELAXED_TERMS, {
  id: 'challenge',
  upgrades: [withRivalMoves],
  setupSchema: v.object({
    ...LINK_SETUP_ENTRIES,
    code: shortText(MAX_CODE_LENGTH),
    rival: v.object({
      name: shortText(MAX_NAME_LENGTH),
      timeMs: time,
      score: wholeNumber(),
      helped: v.boolean(),
      edition: wholeNumber(1),
      moves: listOf(v.object({ at: time, move: linkMoveSchema }), MAX_CODE_LENGTH),
    }),
  }),

  create({ variant }) {
    const read = readChallenge(variant);
    if ('fault' in read) throw new RangeError(`Not a challenge: ${read.fault}`);
    const { setup, code, rival } = read;
    const pairs = rival.moves.flatMap(({ move }) => (move.type === 'pair' ? [move.pair] : []));
    // The rival's own clear is a proof, unless it took a shuffle. Then the link has the dealer's.
    return {
      ...setup,
      code,
      rival,
      proof: pairs.length === rival.moves.length ? pairs : setup.proof,
    };
  },

  isSameGame: (saved, wanted) => saved.code === wanted.code,
  outcome: (position) => boardOutcome('challenge', position),
  feats: ({ run, state, status }) => ({
    ...linkFeats(state),
    'challenge/faster': Number(status === 'won' && run.elapsed < run.setup.rival.timeMs),
  }),
});
