import * as v from 'valibot';
import { type Data, latestVersion } from '../../../core/format';
import { type TimedMove, replay, runSchema } from '../../../core/run';
import { checked } from '../../../core/schemas';
import { type ChallengeFault, decodeCode } from '../../../games/link/challenge/envelope';
import { decodePayload, tidyName } from '../../../games/link/challenge/payload';
import { CHALLENGE_UPGRADES } from '../../../games/link/challenge/upgrades';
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
  readonly edition: number;
  readonly moves: readonly TimedMove<LinkMove>[];
}

export interface Challenge {
  readonly code: string;
  readonly setup: LinkSetup;
  readonly rival: Rival;
}

const payloadSchema = v.looseObject({
  edition: v.number(),
  name: v.string(),
  helped: v.boolean(),
  moves: v.array(v.looseObject({ at: v.number() })),
});
const rivalRunSchema = runSchema(v.object(LINK_SETUP_ENTRIES), linkMoveSchema);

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
  if (payload.edition > relaxedGame.edition) return { fault: 'newer' };

  // Both sides of a challenge are scored on the same terms, whatever mode the board came from.
  const run = checked(rivalRunSchema, {
    ...payload,
    elapsed: payload.moves.at(-1)?.at,
    gaveUp: false,
  });
  const position = run && replay(relaxedGame, run);
  if (position?.status !== 'won') return { fault: 'illegal' };

  const { edition, setup, moves, elapsed: timeMs } = position.run;
  const { score } = position.state;
  const rival = {
    name: tidyName(payload.name),
    timeMs,
    score,
    helped: payload.helped,
    edition,
    moves,
  };
  return { code: opened.code, setup, rival };
}
