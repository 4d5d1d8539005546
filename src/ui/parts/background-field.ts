import { msg } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { BACKGROUNDS, type Background } from '../../store/settings';
import { backgroundStyle } from '../base/backgrounds';
import { store } from '../base/store';
import { styled } from '../base/styled';
import { choiceField } from './fields';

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
});

function swatch(background: Background): TemplateResult {
  return html`
    <span class="swatch" ${styled(backgroundStyle(background))}></span>
    <span class="spoken">${names()[background]}</span>
  `;
}

/** Its host needs `fields.css` and `background-field.css`. */
export function backgroundField(): TemplateResult {
  const chosen = store.settings.background;
  const field = choiceField<Background | 'auto'>({
    label: msg('Background'),
    values: ['auto', ...BACKGROUNDS],
    chosen,
    hint:
      chosen === 'auto' ? msg('Plain, with a scene for each Journey chapter.') : names()[chosen],
    describe: (value) => (value === 'auto' ? msg('Automatic') : swatch(value)),
    choose: (background) => store.changeSettings({ background }),
  });
  return html`<div class="swatches">${field}</div>`;
}
