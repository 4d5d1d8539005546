import { msg } from '@lit/localize';
import type { Match } from '../../core/match';
import { type Mode, restartGivesUp } from '../../core/mode';
import { paragraph } from '../kit/words/format';
import { confirmSheet } from '../kit/parts/confirm';
import type { Sheets } from './presentation';
import { stillCountsInWords } from './progress-words';

interface Asking {
  readonly own: Sheets;
  readonly mode: Mode;
  readonly match: Match;
  readonly proceed: () => void;
}

export function restartSheet({ own, mode, match, proceed }: Asking, close: () => void): unknown {
  const isCounted = restartGivesUp(mode, match.position);
  const detail =
    own.restartWarning?.(match) ??
    paragraph(msg('Your progress here will be lost.'), isCounted && stillCountsInWords());
  return confirmSheet({ title: msg('Restart?'), detail, yes: msg('Restart'), proceed }, close);
}

export function giveUpSheet({ own, match, proceed }: Asking, close: () => void): unknown {
  const detail = paragraph(
    msg('This ends the game. It still counts in your records.'),
    own.giveUpWarning?.(match),
  );
  return confirmSheet({ title: msg('Give up?'), detail, yes: msg('Give up'), proceed }, close);
}
