import { msg } from '@lit/localize';
import { html } from 'lit';
import { begin } from '../../core/run';
import { type MemoryState, memoryGame } from '../../games/memory/game';
import { examplePictures } from '../../ui/pages/help/picture-parts';
import type { ModeHelp } from '../../ui/pages/mode-guide';
import './card-grid';

const SETUP = {
  width: 5,
  height: 2,
  cards: [1, 0, 2, 3, 4, 2, 4, 1, 0, 3],
  pictures: 'fruit',
  limitMs: null,
  mistakeLimit: null,
  strict: false,
};

/** One pair is found, and one card is turned. */
const EXAMPLE: MemoryState = {
  ...begin(memoryGame, SETUP).state,
  matched: new Set([1, 8]),
  turned: [4],
};

export const help: ModeHelp = {
  hasOwnRules: true,
  background: 'stars',
  picture(source) {
    const pictures = examplePictures(source);
    return (
      pictures && html`<card-grid picture .state=${EXAMPLE} .pictures=${pictures}></card-grid>`
    );
  },
  points: () => [
    msg(
      'Turn two cards at a time. A match stays, and a miss turns back. Find every pair before time runs out.',
    ),
    msg(
      'A miss is a mistake only if you had seen enough to avoid it. Too many mistakes lose the game.',
    ),
    msg('Choose the size and the limits before you start, or under Options.'),
  ],
};
