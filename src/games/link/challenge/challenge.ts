import * as v from 'valibot';
import { replay, runSchema } from '../../../core/run';
import { checked } from '../../../core/schemas';
import { linkGame } from '../play/game';
import type { LinkPosition } from '../play/link-mode';
import { LINK_SETUP_ENTRIES, pairsPlayed, type LinkSetup, linkMoveSchema } from '../play/state';
import { RELAXED_TERMS } from '../play/terms';
import { type ChallengeFault, MAX_CODE_LENGTH, seal, unseal } from './envelope';
import { MAX_NAME_LENGTH, type Payload, decodePayload, encodePayload } from './payload';

/** The sender's result, worked out by replaying the moves. */
export interface Rival {
  readonly name: string;
  readonly timeMs: number;
  readonly score: number;
  readonly helped: boolean;
  /** When each pair was cleared. */
  readonly pairTimes: readonly number[];
}

export interface Challenge {
  readonly code: string;
  readonly setup: LinkSetup;
  readonly rival: Rival;
}

export const CHALLENGE_ADDRESS = '#/challenge/';

const MAX_PASTE_LENGTH = 100_000;
/** A body begins with a letter, which tells a code from a date or a phone number. */
const BARE_CODE = /^\d-\d+-[a-z]/i;

/** Both sides of a challenge are scored on these terms, whatever mode the board came from. */
const game = linkGame(() => RELAXED_TERMS);
const schema = runSchema(v.object(LINK_SETUP_ENTRIES), linkMoveSchema);

/** The code for a cleared board, unless it is too long for a link. */
export function writeChallenge({ run, state }: LinkPosition, name: string): string | undefined {
  const moves = state.history.done.map(({ at, move }) => ({ at, move }));
  const payload = { setup: run.setup, name: tidyName(name), helped: state.helped, moves };
  const code = seal(encodePayload(payload));
  return code.length <= MAX_CODE_LENGTH ? code : undefined;
}

/** Reads an untrusted code. Anything after it is ignored. */
export function readChallenge(text: string): Challenge | ChallengeFault {
  const opened = unseal(text);
  if ('fault' in opened) return opened;
  let payload: Payload;
  try {
    payload = decodePayload(opened.payload);
  } catch {
    return { fault: 'altered' };
  }

  const { setup, moves, helped } = payload;
  const run = checked(schema, { setup, moves, elapsed: moves.at(-1)?.at, gaveUp: false });
  const position = run && replay(game, run);
  if (position?.status !== 'won') return { fault: 'illegal' };

  const { score } = position.state;
  const name = tidyName(payload.name);
  const pairTimes = pairsPlayed(position.state).map((step) => step.at);
  const rival = { name, timeMs: position.run.elapsed, score, helped, pairTimes };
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

/** Drops control and direction marks, which could rearrange the words around a name. */
function tidyName(name: string): string {
  return name
    .slice(0, MAX_NAME_LENGTH)
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '')
    .trim();
}
