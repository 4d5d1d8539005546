import { msg, str } from '@lit/localize';
import { spacedCode } from '../../core/room/code';
import type { FinalReason } from '../../core/room/protocol';
import { missingCodeMessage } from '../../ui/kit/device/missing-code';
import type { CodeFault } from './rules/find-room';
import { type Room, seatOf } from './rules/room';
import { seatLook } from './seat-looks';
import type { RoomVisit } from './visit';

/** Why a player is not in a room. `ended` is `no-room` for one who had a seat there. */
export type Trouble = FinalReason | 'ended' | 'unreachable' | 'no-server' | 'no-code';

export function troubleInWords(trouble: Trouble, code = ''): string {
  return {
    'no-room': msg(
      str`There is no room with the code ${spacedCode(code)}. Check it, and try again.`,
    ),
    ended: msg('This room has ended. The rounds that you finished are in Records.'),
    expired: msg('This room has expired, because nobody was using it.'),
    full: msg('This room is full: all six seats are taken.'),
    locked: msg('This room is locked. Ask the host to unlock it.'),
    removed: msg('The host has removed you from this room.'),
    replaced: msg('This room is now open in another tab.'),
    'phone-is-older': msg('This room needs a newer version of the game.'),
    'room-is-older': msg(
      'This room was made with an older version. Ask the host to update and make a new one.',
    ),
    'log-full': msg('This room has had as many rounds as it can hold. Make a new one.'),
    'too-many-guesses': msg('Too many wrong codes were tried from this network. Try again later.'),
    'too-many-rooms': msg('Too many rooms were made from this network. Try again later.'),
    'server-full': msg('The room server is full. Try again later.'),
    unreachable: navigator.onLine
      ? msg('The room server cannot be reached. Check your connection.')
      : msg('A room needs a network, and there is none. Every other game works offline.'),
    'no-server': msg('This site has no room server, so it cannot host live rooms.'),
    'no-code': missingCodeMessage(),
  }[trouble];
}

export function codeFaultInWords(found: CodeFault): string {
  if (found.fault === 'letter')
    return msg(str`No room code has “${found.letter}” in it. Look again.`);
  return {
    length: msg('A room code has six letters and digits.'),
    several: msg('This text holds more than one link or code. Paste only one.'),
    'other-link': msg('This link is neither a room nor a challenge.'),
    'too-long': msg('This text is too long. Paste only the message with the link.'),
  }[found.fault];
}

export function connectionNotice({ standing }: RoomVisit, isResultDue = false): string | undefined {
  if (standing !== 'reconnecting') return undefined;
  return isResultDue ? msg('Reconnecting… The result comes next.') : msg('Reconnecting…');
}

export function waitingForHost(room: Room): string | undefined {
  const host = seatOf(room, room.host);
  return host && msg(str`Waiting for ${seatLook(host).name} to start.`);
}
