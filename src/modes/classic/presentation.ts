import { msg, str } from '@lit/localize';
import brokenHeartUrl from 'emoji:broken-heart';
import trophyUrl from 'emoji:trophy';
import nextIcon from 'icon:arrow-right';
import { type TemplateResult, html } from 'lit';
import type { LinkMatch } from '../../games/link/play/link-mode';
import '../../ui/link/coin-count';
import { linkPresentation } from '../../ui/link/link-presentation';
import '../../ui/play/heart-row';
import type { Controls, Result } from '../../ui/play/presentation';
import { scoreStat, timeStat } from '../../ui/play/result-parts';
import {
  CLASSIC_LEVELS,
  CLASSIC_LIVES,
  type ClassicSetup,
  classic,
  livesAfterRestart,
} from './rules';

type ClassicMatch = LinkMatch<ClassicSetup>;

function renderLivesAndCoins({ setup, state }: ClassicMatch): TemplateResult {
  const lives = setup.lives - Number(state.timedOut);
  return html`
    <heart-row label=${msg(str`Lives ${lives}`)} left=${lives} total=${CLASSIC_LIVES}></heart-row>
    <coin-count
      large
      role="img"
      aria-label=${msg(str`Coins ${state.coins}`)}
      count=${state.coins}
    ></coin-count>
  `;
}

/** The words and the way on, for each way that a board can end. */
function ending(match: ClassicMatch, controls: Controls): Partial<Result> {
  const { setup, state, hasNextBoard } = match;
  const goOn = (): void => controls.startNextBoard();
  if (match.position.status === 'won') {
    const help = state.helped ? ` · ${msg('With help.')}` : '';
    if (!hasNextBoard) {
      const lead = msg('You finished Classic. Well played!') + help;
      return { title: msg('All seven levels cleared'), lead, emblem: trophyUrl, isGrand: true };
    }
    return {
      title: msg(str`Level ${setup.level} cleared`),
      lead: msg(str`Time bonus +${state.timeBonus}`) + help,
      primary: { label: msg('Next level'), icon: nextIcon, run: goOn },
    };
  }
  if (!hasNextBoard) {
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
  heading: ({ level }) => msg(str`Level ${level} of ${CLASSIC_LEVELS}`),
  detail: renderLivesAndCoins,

  restartWarning({ position, setup }) {
    const lives = livesAfterRestart(position);
    if (lives === setup.lives) return undefined;
    return lives > 0
      ? msg('This costs a life and deals the level again.')
      : msg('This is your last life, so the run will end.');
  },

  result: ({ match, tallyBefore }, controls) => ({
    stats: [
      { label: msg('Level'), value: String(match.setup.level) },
      scoreStat(match.state.score, tallyBefore?.bestScore),
      { label: msg('Coins'), value: String(match.state.coins) },
      timeStat(match.position.run.elapsed),
    ],
    ...ending(match, controls),
  }),
});
