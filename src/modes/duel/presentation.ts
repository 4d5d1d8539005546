import { msg, str } from '@lit/localize';
import batUrl from 'emoji:ping-pong';
import trophyUrl from 'emoji:trophy';
import nextIcon from 'icon:arrow-right';
import { html } from 'lit';
import type { RacerMove } from '../../games/link/race/game';
import type { Racers } from '../../games/link/race/standings';
import { challengeAction } from '../../ui/play/link/link-sheets';
import type { Presentation, Sheets } from '../../ui/play/presentation';
import { playedRace } from '../../ui/play/race/played-race';
import { optionsAction, startAgainAction, timeStat } from '../../ui/play/result-parts';
import './duel-screen';
import './duel-setup';
import { playerName } from './player-name';
import { type DuelSetup, boardOf, duel, roundWinner, timePlayed, winsAfter } from './rules';
import { PLAYERS } from './rules/options';

const SETUP_ADDRESS = '#/setup/duel';

const sheets: Sheets<DuelSetup, Racers, RacerMove> = {
  pauseActions: () => [optionsAction(SETUP_ADDRESS)],

  result({ match }, controls) {
    const { position, hasNextBoard } = match;
    const wins = winsAfter(position);
    const winner = roundWinner(position.state);
    const stats = [
      ...PLAYERS.map((player) => ({ label: playerName(player), value: String(wins[player]) })),
      timeStat(hasNextBoard ? position.run.elapsed : timePlayed(position)),
    ];
    const primary = startAgainAction(controls);
    const options = hasNextBoard ? [] : [optionsAction(SETUP_ADDRESS)];
    const shown = winner ?? (position.state[0]?.hasPaired ? 0 : 1);
    const played = {
      ...playedRace(position, shown, PLAYERS.map(playerName), boardOf(match.setup, shown)),
      mode: 'duel',
      isShared: true,
    };
    if (winner === undefined) {
      return { title: msg('Game over'), emblem: batUrl, stats, primary, played, actions: options };
    }

    const name = playerName(winner);
    const actions = [...options, challengeAction(played.position, controls)];
    const won = { lead: msg('Board cleared'), stats, actions, played };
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

export const duelPresentation: Presentation<DuelSetup, Racers, RacerMove> = {
  mode: duel,
  setupAddress: SETUP_ADDRESS,
  isShared: true,
  pictures: (setup) => setup.pictures,
  screen: (match, pictures) =>
    html`<duel-screen .match=${match} .pictures=${pictures}></duel-screen>`,
  sheets,
};
