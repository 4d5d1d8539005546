import { msg } from '@lit/localize';
import { exampleBoard } from '../../ui/pages/help/picture-parts';
import type { ModeHelp } from '../../ui/pages/mode-guide';

export const help: ModeHelp = {
  background: 'waves',
  // `D` is a flower and `H` a season, and each copy has its own drawing.
  picture: (source) =>
    exampleBoard(source.forGame('mahjong', { mode: 'mahjong' }), 'AD..HD-HDM.DE', [1, 10]),
  points: () => [
    msg('Link the tiles of a mahjong set, four of each. The full set has 144.'),
    msg(
      'Any flower matches any flower, and any season any season. Flowers are on a pink circle, and seasons on a blue-green panel.',
    ),
    msg(
      'The corner shows a tile’s number, or its wind’s letter. You can switch that off in Options.',
    ),
    msg(
      'The clock counts up. Each size, difficulty and gravity has a top ten by time, and games with help are listed apart.',
    ),
  ],
};
