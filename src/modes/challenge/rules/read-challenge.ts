import * as v from 'valibot';
import { type Data, latestVersion } from '../../../core/format';
import { type TimedMove, replay, runSchema } from '../../../core/run';
import { checked } from '../../../core/schemas';
import {
  CHALLENGE_ADDRESS,
  type ChallengeFault,
  MAX_CODE_LENGTH,
  decodeCode,
} from '../../../games/link/challenge/envelope';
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

const MAX_PASTE_LENGTH = 100_000;
/** A body begins with a letter, which tells a code from a date or a phone number. */
const BARE_CODE = /^\d-\d+-[a-z]/i;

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

/** Finds a challenge in pasted text: a link amid chat or a bare code, even if broken over lines. */
export function findChallenge(pasted: string): Challenge | ChallengeFault {
  if (pasted.length > MAX_PASTE_LENGTH) return { fault: 'too-long' };
  // Mail and chat wrap long links with breaks, quote marks and invisible characters.
  const unwrapped = pasted
    .replace(/[\r\n][\s>]*|\p{Cf}/gu, '')
    .replace(/%23|%2F/gi, decodeURIComponent);
  // A space may be the end of a cut link, or a line break that became a space on the way.
  const readings = [unwrapped.trim(), unwrapped.replace(/[\s>]/g, '')];
  const found = readings.flatMap(codesIn).map(readChallenge);
  return found.find((each) => !('fault' in each)) ?? found[0] ?? { fault: 'missing' };
}

function codesIn(text: string): string[] {
  const [before = '', ...links] = text.split(CHALLENGE_ADDRESS);
  const starts = BARE_CODE.test(before) ? [...links, before] : links;
  return starts.map((start) => start.slice(0, MAX_CODE_LENGTH).replace(/[^\w-].*/s, ''));
}
