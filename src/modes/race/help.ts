import { msg } from '@lit/localize';
import { paragraph } from '../../ui/kit/words/format';
import { lanes } from '../../ui/pages/help/picture-parts';
import type { ModeHelp } from '../../ui/pages/mode-guide';
import { howToAim, propGuide, propsHint } from '../../ui/play/race/prop-guide';
import { lookOf, ownLook } from './racer-looks';
import { howRatingMoves } from './rating-words';

export const help: ModeHelp = {
  background: 'mountains',
  picture: () =>
    lanes([
      { ...lookOf('owl'), percent: 82 },
      { ...ownLook(), percent: 68, isPlayer: true },
      { ...lookOf('hare'), percent: 46 },
      { ...lookOf('panda'), percent: 28 },
    ]),
  points: () => [
    msg(
      'Your rivals are computers. Everyone plays their own copy of one board, and the first to clear it wins.',
    ),
    msg(
      'There are no hints and no Undo. A dead end shuffles itself, and you may finish after a rival has won.',
    ),
    msg(
      'A place in the top half earns a point for each rival behind you. Points open the next league, and nobody moves down.',
    ),
    msg('Each new league adds 10 stars, which open rewards in the Album.'),
    paragraph(msg('After Diamond comes the Master league, which has no top.'), howRatingMoves()),
    propsHint(),
    howToAim(),
  ],
  guide: propGuide,
  keys: () => msg('In a race, 1 and 2 use your props.'),
};
