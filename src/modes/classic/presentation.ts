import { msg, str } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import type { LinkMatch } from '../../games/link/play/link-mode';
import { linkPresentation } from '../../ui/play/link/link-presentation';
import '../../ui/play/heart-row';
import './coin-count';
import { CLASSIC_LIVES, type ClassicSetup, classic } from './rules';
import { CLASSIC_LEVELS } from './rules/levels';
import { classicSheets } from './sheets';
import { classicTools } from './tools';

function renderLivesAndCoins({ setup, state, position }: LinkMatch<ClassicSetup>): TemplateResult {
  const lives = position.run.gaveUp ? 0 : setup.lives - Number(state.timedOut);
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

export const classicPresentation = linkPresentation(classic, {
  heading: ({ level }) => msg(str`Level ${level} of ${CLASSIC_LEVELS}`),
  detail: renderLivesAndCoins,
  tools: classicTools,
  sheets: classicSheets,
});
