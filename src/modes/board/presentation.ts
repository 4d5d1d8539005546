import { msg, str } from '@lit/localize';
import { MAX_SIDE } from '../../games/link/board/board';
import { type AddressFault, addressBoard, readBoardAddress } from './rules';
import { relaxedPresentation } from '../../ui/link/relaxed-presentation';

function explain(problem: AddressFault): string {
  switch (problem.fault) {
    case 'unknown-rule':
      return msg(
        str`Unknown rule “${problem.name}”. An address looks like #/board/still/ABBA-CDDC.`,
      );
    case 'unknown-character':
      return msg(
        str`Unknown character “${problem.character}”. A board holds only A–Z, a–z, . and *, with - between rows.`,
      );
    case 'too-large':
      return msg(str`This board is too large. The limit is ${MAX_SIDE} × ${MAX_SIDE}.`);
    case 'ragged':
      return msg('The rows are ragged: they must all be the same length.');
    case 'odd-face':
      return msg(
        str`Face ${problem.character} occurs an odd number of times, so it cannot be paired.`,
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
