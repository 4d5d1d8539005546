import type { ChallengeFault } from '../../games/link/challenge/envelope';
import {
  MAX_PASTE_LENGTH,
  asOneLine,
  codesIn,
  readWithAnyDashes,
} from '../../games/link/challenge/find-codes';
import { namesBackupFormat } from '../../store/formats/backup-text';
import { type Challenge, readChallenge } from './rules/read-challenge';

export interface PasteFault {
  readonly fault: ChallengeFault['fault'] | 'missing' | 'paste-too-long' | 'backup' | 'other-link';
}

export type Finding = Challenge | PasteFault;

/** Each different challenge in a paste or an address, good or broken, or else why it has none. */
export function findChallenges(pasted: string): Finding[] {
  const line = asOneLine(pasted);
  const hasAddress = /#\/challenge\//i.test(line);
  // A backup holds the code of an unfinished race, which is not what its sender meant.
  if (namesBackupFormat(line) && !hasAddress) return [{ fault: 'backup' }];
  if (pasted.length > MAX_PASTE_LENGTH) return [{ fault: 'paste-too-long' }];
  const texts = [...new Set(codesIn(line))];
  if (texts.length === 0) return [{ fault: /#\/[a-z]/i.test(line) ? 'other-link' : 'missing' }];

  const byCode = new Map<string, Finding>();
  for (const text of texts) {
    const read = readWithAnyDashes(text, readChallenge);
    byCode.set('code' in read ? read.code : startOf(text), read);
  }
  const whole = [...byCode].filter(([, read]) => 'code' in read).map(([code]) => startOf(code));
  // Chat apps show a shortened copy of a link beside the link itself.
  const isPreview = (start: string, read: Finding): boolean =>
    'fault' in read && read.fault === 'cut' && whole.some((code) => code.startsWith(start));
  return [...byCode].filter((entry) => !isPreview(...entry)).map(([, read]) => read);
}

/** As much of a code as stands in one piece. */
function startOf(text: string): string {
  return text.replace(/[^\w+-].*/s, '').replaceAll('+', '');
}
