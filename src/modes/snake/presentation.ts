import { msg } from '@lit/localize';
import snakeUrl from 'emoji:snake';
import { html } from 'lit';
import type { Direction } from '../../games/snake/field';
import { type SnakeState, applesEaten } from '../../games/snake/game';
import type { Presentation, Sheets } from '../../ui/play/presentation';
import { optionsAction, scoreStat, startAgainAction, timeStat } from '../../ui/play/result-parts';
import { type SnakeModeSetup, snake } from './rules';
import './snake-screen';
import './snake-setup';

const SETUP_ADDRESS = '#/setup/snake';

const sheets: Sheets<SnakeModeSetup, SnakeState, Direction> = {
  restartWarning: ({ state }) =>
    applesEaten(state) > 0
      ? msg('This game ends, and its score counts in your records.')
      : undefined,
  pauseActions: () => [optionsAction(SETUP_ADDRESS)],

  result({ match: { position, state, elapsed }, tallyBefore }, controls) {
    const isWon = position.status === 'won';
    const lead = isWon ? msg('You won: the snake fills the whole field!') : undefined;
    const length = { label: msg('Length'), value: String(state.body.length) };
    return {
      title: isWon ? msg('Field cleared') : msg('Game over'),
      lead,
      emblem: snakeUrl,
      isGrand: true,
      stats: [scoreStat(applesEaten(state), tallyBefore?.bestScore), length, timeStat(elapsed)],
      gains: { lead, stats: [length] },
      primary: startAgainAction(controls),
      actions: [optionsAction(SETUP_ADDRESS)],
    };
  },
};

export const snakePresentation: Presentation<SnakeModeSetup, SnakeState, Direction> = {
  mode: snake,
  isUnhurried: () => true,
  screen: (match, _, isCalm) => html`<snake-screen .match=${match} ?calm=${isCalm}></snake-screen>`,
  sheets,
};
