import { msg, str } from '@lit/localize';
import { CHALLENGE_TERMS, type Rival } from './rules/read-challenge';

export const rivalName = (rival: Rival): string => rival.name || msg('Your friend');
export const yesOrNo = (isSo: boolean): string => (isSo ? msg('Yes') : msg('No'));

/** Says why a challenge's score may differ from the one that its sender saw. */
export function scoringNote(): string {
  const points = CHALLENGE_TERMS.pairPoints;
  return msg(
    str`Time decides the race. You are both scored alike, whatever mode the board came from: ${points} a pair, more for quick pairs.`,
  );
}
