import * as v from 'valibot';
import { type Data, latestVersion } from '../../../core/format';
import { type TimedMove, replay, runSchema } from '../../../core/run';
import { checked } from '../../../core/schemas';
import { type ChallengeFault, decodeCode } from '../../../games/link/challenge/envelope';
import { tidyName } from '../../../core/names';
import { decodePayload } from '../../../games/link/challenge/payload';
import { CHALLENGE_UPGRADES } from '../../../games/link/challenge/upgrades';
import { FORMER_TERMS } from '../../../games/link/play/former-terms';
import { relaxedGame } from '../../../games/link/play/game';
import {
  LINK_SETUP_ENTRIES,
  type LinkMove,
  type LinkSetup,
  linkMoveSchema,
} from '../../../games/link/play/state';
import { upgrade } from '../../../store/formats/upgrade';

/** The sender's moves, and the result that replaying them gives. */
export interface Rival {
  readonly name: string;
  readonly timeMs: number;
  readonly score: number;
  readonly helped: boolean;
  readonly moves: readonly TimedMove<LinkMove>[];
}

export interface Challenge {
  readonly code: string;
  readonly setup: LinkSetup;
  readonly rival: Rival;
}

/**
 * Both sides are scored on these, whatever mode the board came from. A link has no room for terms,
 * so they are part of its format, and are never tuned.
 */
export const CHALLENGE_TERMS = FORMER_TERMS;

const payloadSchema = v.looseObject({
  name: v.string(),
  helped: v.boolean(),
  moves: v.array(v.looseObject({ at: v.number() })),
});
const rivalRunSchema = runSchema(
  relaxedGame.termsSchema,
  v.object(LINK_SETUP_ENTRIES),
  linkMoveSchema,
);

/** Reads an untrusted code of any version. Anything after it is ignored. */
export function readChallenge(text: string): Challenge | ChallengeFault {
  const opened = decodeCode(text, latestVersion(CHALLENGE_UPGRADES));
  if ('fault' in opened) return opened;
  let fields: Data;
  try {
    fields = decodePayload(opened.version, opened.payload);
  } catch {
    return { fault: 'altered' };
  }
  const payload = checked(payloadSchema, upgrade(fields, opened.version, CHALLENGE_UPGRADES));
  if (!payload) return { fault: 'altered' };

  const run = checked(rivalRunSchema, {
    ...payload,
    terms: CHALLENGE_TERMS,
    elapsed: payload.moves.at(-1)?.at,
    gaveUp: false,
  });
  const position = run && replay(relaxedGame, run);
  if (position?.status !== 'won') return { fault: 'illegal' };

  const { setup, moves, elapsed: timeMs } = position.run;
  const { score } = position.state;
  const rival = { name: tidyName(payload.name), timeMs, score, helped: payload.helped, moves };
  return { code: opened.code, setup, rival };
}
