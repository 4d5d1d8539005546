import { msg } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import type { GameStore } from '../../../store/game-store';
import { BACKGROUNDS, type Background } from '../../../store/settings';
import './background-swatch';
import { choiceField } from './choice-field';

const names = (): Record<Background, string> => ({
  meadow: msg('Meadow'),
  hearts: msg('Hearts'),
  pebbles: msg('Pebbles'),
  waves: msg('Waves'),
  snow: msg('Snow'),
  bamboo: msg('Bamboo'),
  rain: msg('Rain'),
  lanterns: msg('Lanterns'),
  breeze: msg('Breeze'),
  mountains: msg('Mountains'),
  ripples: msg('Ripples'),
  stars: msg('Night sky'),
  mist: msg('Misty Forest'),
  keys: msg('Hidden Temple'),
  sparks: msg('Firework Night'),
  scales: msg('Dragon Gate'),
});

function swatch(background: Background): TemplateResult {
  return html`
    <background-swatch .background=${background}></background-swatch>
    <span class="spoken">${names()[background]}</span>
  `;
}

export function backgroundField(store: GameStore): TemplateResult {
  const chosen = store.settings.background;
  return choiceField<Background | 'auto'>({
    label: msg('Background'),
    layout: 'swatches',
    values: ['auto', ...BACKGROUNDS],
    chosen,
    hint:
      chosen === 'auto'
        ? msg('Green felt, and a landscape for each Journey chapter.')
        : names()[chosen],
    describe: (value) => (value === 'auto' ? msg('Automatic') : swatch(value)),
    choose: (background) => store.changeSettings({ background }),
  });
}
