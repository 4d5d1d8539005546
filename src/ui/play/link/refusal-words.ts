import { msg } from '@lit/localize';
import type { Refusal } from '../../../games/link/play/controller';
import type { Terms } from '../../../games/link/play/terms';

export function refusalInWords(reason: Refusal, terms: Terms): string {
  return {
    frozen: msg('Frozen. Clear a tile next to it first.'),
    locked: msg('Locked. Clear all the keys first.'),
    'burnt-out': msg('A fuse has burnt out.'),
    'no-route': msg('No route: the line may turn only twice.'),
    'nothing-to-undo': msg('There is nothing to undo.'),
    'nothing-to-redo': msg('There is nothing to redo.'),
    'none-left': msg('None left. Combos and cleared levels earn more.'),
    'no-time': msg('There is too little time left to take that back.'),
    'no-coins': msg('Not enough coins.'),
    'hint-shown': msg('The hint is already marked.'),
    'board-lost':
      terms.shuffleCost === undefined
        ? msg('This board is lost: it cannot be won. Undo some moves.')
        : msg('This board is lost: it cannot be won. Undo or shuffle.'),
    'thinker-failed': msg('That did not work. Try again.'),
  }[reason];
}
