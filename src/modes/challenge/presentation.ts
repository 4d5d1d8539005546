import { msg, str } from '@lit/localize';
import ghostUrl from 'emoji:ghost';
import trophyUrl from 'emoji:trophy';
import { html } from 'lit';
import { formatTimeTaken } from '../../ui/base/format';
import { relaxedPresentation } from '../../ui/link/relaxed-presentation';
import { startAgainAction } from '../../ui/play/result-parts';
import './ghost-bar';
import './race-comparison';
import { rivalName, scoringNote } from './rival-words';
import { challenge } from './rules';

export const challengePresentation = relaxedPresentation(challenge, {
  setupAddress: '#/paste',
  challengeLabel: () => msg('Challenge back'),
  heading: () => msg('Ghost race'),
  opening: ({ rival }) =>
    msg(str`${rivalName(rival)} took ${formatTimeTaken(rival.timeMs)}. Beat the ghost on the bar!`),
  bar: (match) => html`<ghost-bar .match=${match}></ghost-bar>`,

  result({ match: { position, setup, state, elapsed } }, controls) {
    const { rival, code } = setup;
    const primary = startAgainAction(controls, code);
    if (position.status !== 'won') return { primary };
    const isFaster = elapsed < rival.timeMs;
    const tie = elapsed === rival.timeMs ? msg('A dead heat!') : undefined;
    const own = { ...state, timeMs: elapsed };
    return {
      lead:
        tie ?? (isFaster ? msg('You beat the ghost!') : msg(str`${rivalName(rival)} was faster.`)),
      emblem: isFaster ? trophyUrl : ghostUrl,
      stats: [],
      details: html`<race-comparison .own=${own} .rival=${rival}></race-comparison>
        <small class="soft">${scoringNote()}</small>`,
      primary,
    };
  },
});
