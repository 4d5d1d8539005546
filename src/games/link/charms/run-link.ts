import { hashOf } from '../../../core/hash';
import { RUN_CODE_LENGTH } from '../challenge/other-links';
import { BOARDS, RANKS } from './ranks';
import { type Achievement, MOST_SCORE, MOST_SEED } from './state';

export interface SentRun extends Achievement {
  readonly seed: number;
  readonly rank: number;
}

type RunLinkFault = 'cut' | 'altered' | 'newer';

/** A code is in base 36, which outlasts a change of case. Its first letter is its version. */
const VERSION = 'a';
const WIDTHS = { rank: 1, seed: 6, boardsWon: 1, score: 6 } as const;
const CHECK_LENGTH = 5;
const BODY_LENGTH = RUN_CODE_LENGTH - CHECK_LENGTH;

const sealed = (body: string): string => body + hashOf(body).slice(-CHECK_LENGTH);

export function writeRunCode(run: SentRun): string {
  const fields = { ...run, score: Math.min(run.score, MOST_SCORE) };
  const field = (name: keyof SentRun): string =>
    fields[name].toString(36).padStart(WIDTHS[name], '0');
  return sealed(VERSION + field('rank') + field('seed') + field('boardsWon') + field('score'));
}

/** Reads an untrusted code. Whatever runs on from its end is ignored. */
export function readRunCode(text: string): SentRun | RunLinkFault {
  const code = text.slice(0, RUN_CODE_LENGTH);
  if (!/^[a-z\d]*$/.test(code) || code.length < RUN_CODE_LENGTH) return 'cut';
  if (code !== sealed(code.slice(0, BODY_LENGTH))) return 'altered';
  let at = VERSION.length;
  const next = (name: keyof SentRun): number => parseInt(code.slice(at, (at += WIDTHS[name])), 36);
  const run = {
    rank: next('rank'),
    seed: next('seed'),
    boardsWon: next('boardsWon'),
    score: next('score'),
  };
  if (!code.startsWith(VERSION) || run.rank > RANKS.length) return 'newer';
  const isPossible =
    run.rank > 0 && run.seed <= MOST_SEED && run.boardsWon <= BOARDS && run.score <= MOST_SCORE;
  return isPossible ? run : 'altered';
}
