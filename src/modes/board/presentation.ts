import { msg, str } from '@lit/localize';
import { MAX_SIDE } from '../../games/link/board/board';
import { type AddressFault, addressBoard, readBoardAddress } from './rules';
import { relaxedPresentation } from '../../ui/link/relaxed-presentation';

export { cleanBoardVariant } from './clean-variant';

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
        str`Unknown character “${problem.character}”. A board holds only A–Z, a–z, 0–9, ~, . and *, with - between rows.`,
      );
    case 'bad-mark':
      return msg(
        str`The mark “${problem.character}” must stand just before a capital letter or a digit.`,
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
