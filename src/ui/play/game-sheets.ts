// The sheets of every game. No board waits for them, so they are fetched apart from the play screen.
import { msg } from '@lit/localize';
import type { Match } from '../../core/match';
import { paragraph } from '../kit/words/format';
import { missingCodeMessage } from '../kit/device/missing-code';
import { doneAction } from '../kit/parts/action';
import { confirmSheet } from '../kit/parts/confirm';
import { sheet } from '../kit/parts/sheet';
import './pause-sheet';
import type { Sheets } from './presentation';
import './result-sheet';

import { type Mode, restartGivesUp } from '../../core/mode';
import { stillCountsInWords } from './progress-words';

export { loadAlbum } from '../album/album';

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

export function missingCodeSheet(close: () => void): unknown {
  return sheet({
    title: msg('Not available'),
    lead: missingCodeMessage(),
    buttons: [doneAction(close)],
    dismiss: close,
  });
}
