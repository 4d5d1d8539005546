import { msg, str } from '@lit/localize';
import brokenHeartUrl from 'emoji:broken-heart';
import trophyUrl from 'emoji:trophy';
import nextIcon from 'icon:arrow-right';
import { type TemplateResult, html } from 'lit';
import {
  CLASSIC_LEVELS,
  CLASSIC_LIVES,
  type ClassicSetup,
  classic,
  livesAfterRestart,
} from './rules';
import { hearts } from '../../ui/play/hearts';
import type { Result } from '../../ui/play/presentation';
import { scoreStat, timeStat } from '../../ui/play/result-parts';
import { linkPresentation } from '../../ui/link/link-presentation';
import type { LinkSession } from '../../ui/link/link-tools';

type ClassicSession = LinkSession<ClassicSetup>;

function renderPurse({ setup, state }: ClassicSession): TemplateResult {
  const lives = setup.lives - Number(state.timedOut);
  return html`
    ${hearts(msg(str`Lives ${lives}`), lives, CLASSIC_LIVES)}
    <span class="coins" role="img" aria-label=${msg(str`Coins ${state.coins}`)}
      ><i class="coin"></i> ${state.coins}</span
    >
  `;
}

/** The words and the way on, for each way that a board can end. */
function ending(session: ClassicSession): Partial<Result> {
  const { setup, state, hasSequel } = session;
  const goOn = (): void => session.goOn();
  if (session.position.status === 'won') {
    const help = state.helped ? ` · ${msg('With help.')}` : '';
    if (!hasSequel) {
      const lead = msg('You finished Classic. Well played!') + help;
      return { title: msg('All seven levels cleared'), lead, emblem: trophyUrl, isGrand: true };
    }
    return {
      title: msg(str`Level ${setup.level} cleared`),
      lead: msg(str`Time bonus +${state.timeBonus}`) + help,
      primary: { label: msg('Next level'), icon: nextIcon, run: goOn },
    };
  }
  if (!hasSequel) {
    const lead = state.timedOut
      ? msg('Time ran out on your last life.')
      : msg('This run has ended.');
    return { lead, emblem: brokenHeartUrl };
  }
  return {
    title: msg('Time’s up'),
    lead: msg(str`That cost a life. Lives left: ${setup.lives - 1}.`),
    primary: { label: msg('Continue'), icon: nextIcon, run: goOn },
  };
}

export const classicPresentation = linkPresentation(classic, {
  trim: (session) => ({ heading: msg(str`Level ${session.setup.level} of ${CLASSIC_LEVELS}`) }),
  detail: renderPurse,

  restartWarning({ position, setup }) {
    const lives = livesAfterRestart(position);
    if (lives === setup.lives) return undefined;
    return lives > 0
      ? msg('This costs a life and deals the level again.')
      : msg('This is your last life, so the run will end.');
  },

  result: (session) => ({
    stats: [
      { label: msg('Level'), value: String(session.setup.level) },
      scoreStat(session.state.score, session.tallyBefore?.bestScore),
      { label: msg('Coins'), value: String(session.state.coins) },
      timeStat(session.position.run.elapsed),
    ],
    ...ending(session),
  }),
});
