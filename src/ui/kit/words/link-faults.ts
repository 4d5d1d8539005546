import { msg } from '@lit/localize';
import type { ChallengeFault } from '../../../games/link/challenge/envelope';

/** Why a link that a friend has sent does not open. */
export function linkFaultInWords(fault: ChallengeFault['fault']): string {
  return {
    'too-long': msg('This link is too long to be a challenge.'),
    newer: msg('This challenge is from a newer version. Update the app and try again.'),
    cut: msg('This link is cut short. Ask for the whole link.'),
    altered: msg('This link was altered or damaged on the way. Ask for it again.'),
    illegal: msg('This link was altered: its moves do not clear the board.'),
  }[fault];
}
