import { msg } from '@lit/localize';
import { html } from 'lit';
import { parseBoard } from '../../games/link/board/notation';
import { landscapeOf } from '../../ui/album/landscapes';
import '../../ui/board/link-board';
import { examplePictures } from '../../ui/pages/help/picture-parts';
import type { ModeHelp } from '../../ui/pages/mode-guide';
import './covered-picture';

const EXAMPLE = parseBoard('AB....-C....A-BD..DC');
const SLOW_RIVER = 3;

export const help: ModeHelp = {
  picture: (source) => html`
    <link-board
      picture
      .ground=${'picture' as const}
      .board=${EXAMPLE}
      .pictures=${examplePictures(source)}
    >
      <covered-picture .landscape=${landscapeOf(SLOW_RIVER)} .board=${EXAMPLE}></covered-picture>
    </link-board>
  `,
  points: () => [
    msg('Each board uncovers a picture. There is no clock, no score and no way to lose.'),
    msg('A dead end shuffles itself, and after a long wait a pair glows.'),
    msg('Options, on the pause sheet, has three sizes of tile and every picture set.'),
  ],
};
