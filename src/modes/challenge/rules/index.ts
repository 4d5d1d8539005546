import * as v from 'valibot';
import type { Upgrade } from '../../../core/format';
import type { Outcome } from '../../../core/scoring';
import { playTimeSchema } from '../../../core/run';
import { listOf, shortText, wholeNumber } from '../../../core/schemas';
import { MAX_CODE_LENGTH } from '../../../games/link/challenge/envelope';
import { MAX_NAME_LENGTH } from '../../../core/names';
import { DAY_START_ENTRIES, type DayStart, dayOutcome } from '../../../games/link/play/day';
import { CHALLENGE_TERMS, type Rival, readChallenge } from './read-challenge';
import { LINK_SETUP_ENTRIES, type LinkSetup, linkMoveSchema } from '../../../games/link/play/state';
import { linkFeats } from '../../../games/link/play/feats';
import {
  type LinkMode,
  type LinkPosition,
  boardProgress,
  linkMode,
} from '../../../games/link/play/link-mode';
import { boardOutcome } from '../../../games/link/play/outcome';

export interface ChallengeSetup extends LinkSetup {
  /** The link's code, which tells one challenge from another. */
  readonly code: string;
  readonly rival: Rival;
  /** Its board is that of a day which the player had not cleared, so it counts as theirs. */
  readonly day?: DayStart;
}

const time = playTimeSchema;

/** Version 1 kept only the times of the rival's pairs. The moves are in the code beside them. */
const withRivalMoves: Upgrade = (run) => {
  const setup = v.parse(v.looseObject({ code: v.string() }), run.setup);
  const read = readChallenge(setup.code);
  return { ...run, setup: { ...setup, rival: 'rival' in read ? read.rival : undefined } };
};

export const beatGhost = ({ run, status }: LinkPosition<ChallengeSetup>): boolean =>
  status === 'won' && run.elapsed < run.setup.rival.timeMs;

function outcome(position: LinkPosition<ChallengeSetup>): Outcome {
  const { day } = position.run.setup;
  if (day) return dayOutcome(position, day);
  const board = boardOutcome('challenge', position);
  return { ...board, won: beatGhost(position), cleared: board.won || undefined };
}

/** `openDateOf` gives the day that a board belongs to, if the player has yet to clear it. */
export const challengeMode = (
  openDateOf: (setup: LinkSetup) => Promise<string | undefined>,
): LinkMode<ChallengeSetup> =>
  linkMode<ChallengeSetup>(() => CHALLENGE_TERMS, {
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
        moves: listOf(v.object({ at: time, move: linkMoveSchema }), MAX_CODE_LENGTH),
      }),
      day: v.optional(v.object(DAY_START_ENTRIES)),
    }),

    async create({ variant, today, zone }) {
      const read = readChallenge(variant);
      if ('fault' in read) throw new RangeError(`Not a challenge: ${read.fault}`);
      const { setup, code, rival } = read;
      const date = await openDateOf(setup);
      const pairs = rival.moves.flatMap(({ move }) => (move.type === 'pair' ? [move.pair] : []));
      // The rival's own clear is a proof, unless it took a shuffle. Then the link has the dealer's.
      return {
        ...setup,
        code,
        rival,
        proof: pairs.length === rival.moves.length ? pairs : setup.proof,
        // Tomorrow's has begun where the friend is, and cannot be cleared a first time again.
        ...(date && { day: { date, onTime: date >= today, zone } }),
      };
    },

    isSameGame: (saved, wanted) => saved.code === wanted.code,
    progress: (position) => ({ ...boardProgress(position), date: position.run.setup.day?.date }),
    dayOf: ({ day }) => day?.date,
    outcome,
    feats: (position) => ({
      ...linkFeats(position.state),
      'challenge/faster': Number(beatGhost(position)),
    }),
  });
