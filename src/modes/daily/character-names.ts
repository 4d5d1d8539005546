import { msg } from '@lit/localize';
import { characterOf } from './rules/week';

/** Such as `Tuesday: ice`. Days before the first with a character have none. */
export function characterName(date: string): string | undefined {
  const character = characterOf(date);
  return (
    character &&
    {
      shapes: msg('Monday: shapes'),
      ice: msg('Tuesday: ice'),
      locks: msg('Wednesday: locks and keys'),
      fuses: msg('Thursday: fuses'),
      'face-down': msg('Friday: face-down tiles'),
      mahjong: msg('Saturday: mahjong'),
      big: msg('Sunday: a big board'),
    }[character]
  );
}
