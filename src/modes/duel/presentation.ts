import { msg, str } from '@lit/localize';
import batUrl from 'emoji:ping-pong';
import trophyUrl from 'emoji:trophy';
import nextIcon from 'icon:arrow-right';
import { html } from 'lit';
import { challengeAction } from '../../ui/link/link-sheets';
import type { Presentation, Sheets } from '../../ui/play/presentation';
import { startAgainAction, timeStat } from '../../ui/play/result-parts';
import { playerName } from './duel-screen';
import {
  type DuelMove,
  type DuelSetup,
  type DuelState,
  PLAYERS,
  duel,
  halfOf,
  roundWinner,
  timePlayed,
  winsAfter,
} from './rules';

const sheets: Sheets<DuelSetup, DuelState, DuelMove> = {
  result({ match }, controls) {
    const { position, hasNextBoard } = match;
    const wins = winsAfter(position);
    const winner = roundWinner(position.state);
    const stats = [
      ...PLAYERS.map((player) => ({ label: playerName(player), value: String(wins[player]) })),
      timeStat(hasNextBoard ? position.run.elapsed : timePlayed(position)),
    ];
    const primary = startAgainAction(controls);
    if (winner === undefined) return { title: msg('Game over'), emblem: batUrl, stats, primary };

    const name = playerName(winner);
    const actions = [challengeAction(halfOf(position, winner), controls)];
    const won = { lead: msg('Board cleared'), stats, actions };
    if (!hasNextBoard) {
      const title = msg(str`${name} wins the duel`);
      return { ...won, title, emblem: trophyUrl, isGrand: true, primary };
    }
    const next = {
      label: msg('Start the next round'),
      icon: nextIcon,
      run: () => controls.startNextBoard(),
    };
    return { ...won, title: msg(str`${name} wins the round`), emblem: batUrl, primary: next };
  },
};

export const duelPresentation: Presentation<DuelSetup, DuelState, DuelMove> = {
  mode: duel,
  setupAddress: '#/setup/duel',
  isShared: true,
  pictures: (setup) => setup.pictures,
  screen: (match, pictures) =>
    html`<duel-screen .match=${match} .pictures=${pictures}></duel-screen>`,
  sheets: () => sheets,
};
