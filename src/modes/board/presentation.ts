import { msg, str } from '@lit/localize';
import { LONGEST_FUSE, MAX_SIDE } from '../../games/link/board/board';
import { type AddressFault, addressBoard, readBoardAddress } from './rules';
import { relaxedPresentation } from '../../ui/play/link/relaxed-presentation';

export { cleanBoardVariant } from './clean-variant';

function explainMark(mark: string): string {
  return /^([~_=]|\(\d\d?\))$/.test(mark)
    ? msg(str`The mark “${mark}” must stand just before a capital letter or a digit.`)
    : msg(
        str`The mark “${mark}” is no fuse. A fuse is a number up to ${LONGEST_FUSE} in brackets, such as (7)A.`,
      );
}

function explain(problem: AddressFault): string {
  switch (problem.fault) {
    case 'no-board':
      return msg(
        'The board is missing, so the address may be cut short. An address looks like #/board/still/ABBA-CDDC.',
      );
    case 'no-rule':
      return msg('The rule is missing. An address looks like #/board/still/ABBA-CDDC.');
    case 'cut':
      return msg(
        'The rows are ragged: the last one is too short, so the address may be cut short. Chat apps can leave a final . or * out of a link.',
      );
    case 'unknown-rule':
      return msg(
        str`Unknown rule “${problem.name}”. An address looks like #/board/still/ABBA-CDDC.`,
      );
    case 'unknown-character':
      return msg(
        str`Unknown character “${problem.character}”. A board holds only A–Z, a–z, 0–9, +, . and *, the marks ~, _, = and (7), and - between rows.`,
      );
    case 'bad-mark':
      return explainMark(problem.character);
    case 'no-keys':
      return msg(
        'The mark “=” locks a tile, but this board has no keys. A key is written +, which some apps turn into a space.',
      );
    case 'too-large':
      return msg(str`This board is too large. The limit is ${MAX_SIDE} × ${MAX_SIDE}.`);
    case 'ragged':
      return msg('The rows are ragged: they must all be the same length.');
    case 'odd-face':
      return msg(
        str`Face ${problem.character} occurs an odd number of times, so it cannot be paired. The address may be mistyped or cut short.`,
      );
    case 'no-tiles':
      return msg('This board is empty: it has no tiles.');
  }
}

export const addressPresentation = relaxedPresentation(addressBoard, {
  refuse(variant) {
    const read = readBoardAddress(variant);
    return 'fault' in read ? explain(read) : undefined;
  },
  heading: () => msg('Custom board'),
});
