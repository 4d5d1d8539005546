import { msg, str } from '@lit/localize';
import ghostUrl from 'emoji:ghost';
import trophyUrl from 'emoji:trophy';
import { html } from 'lit';
import type { LinkPosition } from '../../games/link/play/link-mode';
import { formatTimeTaken, paragraph } from '../../ui/kit/words/format';
import { relaxedPresentation } from '../../ui/play/link/relaxed-presentation';
import { startAgainAction } from '../../ui/play/result-parts';
import './challenge-screen';
import './ghost-bar';
import './race-comparison';
import { rivalName, scoringNote } from './rival-words';

import type { DayBoards } from '../../ui/play/link/day-boards';
import type { LinkPresentation } from '../../ui/play/link/link-parts';
import type { EndedLink } from '../../ui/play/link/link-sheets';
import { type App, loadDayBoards } from '../../ui/pages/mode-entry';
import type { Controls, Result } from '../../ui/play/presentation';
import { challengeWithDays } from './mode-with-days';
import { type ChallengeSetup, beatGhost } from './rules';

function verdictOn(position: LinkPosition<ChallengeSetup>): string {
  const { elapsed, setup } = position.run;
  if (elapsed === setup.rival.timeMs) return msg('A dead heat!');
  return beatGhost(position)
    ? msg('You beat the ghost!')
    : msg(str`${rivalName(setup.rival)} was faster.`);
}

function result(
  ended: EndedLink<ChallengeSetup>,
  controls: Controls,
  days?: DayBoards,
): Partial<Result> {
  const { position, setup, state, elapsed } = ended.match;
  const { rival, code, day } = setup;
  const primary = startAgainAction(controls, code);
  if (position.status !== 'won') return { primary };
  const own = { ...state, timeMs: elapsed };
  const comparison = html`<race-comparison .own=${own} .rival=${rival}></race-comparison>`;
  const ofDay = day && days?.clearedResult(ended, day.date, controls);
  if (ofDay)
    return { ...ofDay, lead: paragraph(verdictOn(position), ofDay.lead), aside: comparison };
  return {
    lead: verdictOn(position),
    emblem: beatGhost(position) ? trophyUrl : ghostUrl,
    stats: [],
    details: html`${comparison} <small class="soft">${scoringNote()}</small>`,
    primary,
  };
}

export async function challengePresentation(app: App): Promise<LinkPresentation<ChallengeSetup>> {
  const days = await loadDayBoards(app);
  return relaxedPresentation(challengeWithDays(app.store, days), {
    setupAddress: '#/paste',
    hasRival: true,
    ghost: ({ rival }) => ({ name: rivalName(rival), moves: rival.moves }),
    challengeLabel: () => msg('Challenge back'),
    heading: ({ day }) => (day && days?.heading(day.date)) ?? msg('Ghost race'),
    opening: ({ rival }) =>
      msg(
        str`${rivalName(rival)} took ${formatTimeTaken(rival.timeMs)}. Beat the ghost on the bar!`,
      ),
    bar: (match) => html`<ghost-bar .match=${match}></ghost-bar>`,
    restartWarning: ({ setup: { day } }) => day && days?.restartWarning(day.date),
    giveUpWarning: ({ setup: { day } }) => day && days?.giveUpWarning(day),
    result: (ended, controls) => result(ended, controls, days),
  });
}
