import { msg } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import type { PictureSet } from '../../../core/pictures';
import type { GameStore } from '../../../store/game-store';
import { emoji } from '../icon';
import type { PictureSource } from '../look/pictures';
import { switchField } from './switch-field';

/** A picture set as a choice: its first face and its name. */
export function describeSet(set: PictureSet, source: PictureSource): TemplateResult {
  const names: Record<PictureSet, string> = {
    fruit: msg('Fruit'),
    snacks: msg('Snacks'),
    animals: msg('Animals'),
    nature: msg('Nature'),
    travel: msg('Travel'),
    play: msg('Toys'),
    home: msg('At home'),
    bold: msg('Bold shapes'),
    mahjong: msg('Mahjong tiles'),
    letters: msg('Letters, high contrast'),
    photos: msg('Your photos'),
  };
  if (set === 'letters') return html`${names[set]}`;
  const whole = source.get(set);
  const pictures = whole?.own?.dealtTo([0]) ?? whole;
  // The picture's room is kept while it loads, or the buttons below would move under a finger.
  return html`${pictures ? emoji(pictures.url(0)) : html`<span class="emoji"></span>`}${names[set]}`;
}

export function cornerIndexField(store: GameStore): TemplateResult {
  return switchField({
    label: msg('Corner index'),
    hint: msg('Mahjong tiles show their number, or their wind’s letter.'),
    isOn: store.settings.hasCornerIndex,
    turn: (hasCornerIndex) => store.changeSettings({ hasCornerIndex }),
  });
}
