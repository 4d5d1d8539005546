import { msg, str } from '@lit/localize';
import ghostUrl from 'emoji:ghost';
import trophyUrl from 'emoji:trophy';
import { type TemplateResult, html } from 'lit';
import type { Rival } from '../../games/link/challenge/challenge';
import { type ChallengeSetup, challenge } from './rules';
import { formatNumber, formatTimeTaken } from '../../ui/base/format';
import { relaxedPresentation } from '../../ui/link/relaxed-presentation';
import { linkReading } from '../../ui/link/link-reading';
import type { LinkSession } from '../../ui/link/link-tools';
import type { Reading } from '../../ui/parts/timer-bar';
import { startAgainAction } from '../../ui/play/result-parts';

type ChallengeSession = LinkSession<ChallengeSetup>;
type Showing = Pick<Rival, 'timeMs' | 'score' | 'helped'>;

export const rivalName = (rival: Rival): string => rival.name || msg('Your friend');
export const yesOrNo = (isSo: boolean): string => (isSo ? msg('Yes') : msg('No'));

/** The player's progress, with the ghost where the sender was at this moment. */
function raceReading({ position, setup: { rival } }: ChallengeSession): Reading {
  const reading = linkReading(position);
  const value = rival.pairTimes.filter((at) => at <= position.run.elapsed).length;
  const text = msg(str`You ${reading.value}, ghost ${value}, of ${reading.max} pairs`);
  return { ...reading, ghost: { value, url: ghostUrl, text } };
}

function renderComparison(own: Showing, rival: Rival): TemplateResult {
  const row = (label: string, cell: (showing: Showing) => string): TemplateResult => html`
    <tr>
      <th scope="row">${label}</th>
      <td>${cell(own)}</td>
      <td>${cell(rival)}</td>
    </tr>
  `;
  return html`
    <table>
      <thead>
        <tr>
          <td></td>
          <th scope="col">${msg('You')}</th>
          <th scope="col"><bdi>${rivalName(rival)}</bdi></th>
        </tr>
      </thead>
      <tbody>
        ${row(msg('Time'), ({ timeMs }) => `${formatTimeTaken(timeMs)}.${Math.floor(timeMs / 100) % 10}`)}
        ${row(msg('Score'), ({ score }) => formatNumber(score))}
        ${row(msg('Had help'), ({ helped }) => yesOrNo(helped))}
      </tbody>
    </table>
  `;
}

export const challengePresentation = relaxedPresentation(challenge, {
  setupAddress: '#/paste',
  challengeLabel: () => msg('Challenge back'),

  trim: (session) => ({
    heading: msg('Ghost race'),
    opening: msg(
      str`${rivalName(session.setup.rival)} took ${formatTimeTaken(session.setup.rival.timeMs)}. Beat the ghost on the bar!`,
    ),
    reading: raceReading(session),
  }),

  result({ position: { run, state, status }, setup: { rival, code } }, controls) {
    const primary = startAgainAction(controls, code);
    if (status !== 'won') return { primary };
    const isFaster = run.elapsed < rival.timeMs;
    const tie = run.elapsed === rival.timeMs ? msg('A dead heat!') : undefined;
    return {
      lead:
        tie ?? (isFaster ? msg('You beat the ghost!') : msg(str`${rivalName(rival)} was faster.`)),
      emblem: isFaster ? trophyUrl : ghostUrl,
      stats: [],
      details: renderComparison({ ...state, timeMs: run.elapsed }, rival),
      primary,
    };
  },
});
