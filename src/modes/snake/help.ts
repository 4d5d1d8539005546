import { msg } from '@lit/localize';
import { html } from 'lit';
import { begin } from '../../core/run';
import { type SnakeState, snakeGame } from '../../games/snake/game';
import type { ModeHelp } from '../../ui/pages/mode-guide';
import './snake-field';

const FIELD = { width: 10, height: 4, walls: [], wraps: false };

/** Two steps from an apple. */
const EXAMPLE: SnakeState = {
  ...begin(snakeGame, { field: FIELD, stepMs: 1, seed: 0 }).state,
  body: [16, 15, 14, 24, 23, 22, 21],
  heading: 'right',
  apple: 18,
};

export const help: ModeHelp = {
  hasOwnRules: true,
  background: 'bamboo',
  picture: () => html`<snake-field .state=${EXAMPLE}></snake-field>`,
  points: () => [
    msg('Swipe or use the pad to steer. Each apple makes the snake longer.'),
    msg('Hitting a wall or the snake ends the game. Fill the whole field to win.'),
    msg('Choose the speed, size, maze and edges before you start, or under Options.'),
  ],
  keys: () => msg('In Snake, steer with the arrow keys or W, A, S and D.'),
};
