import { msg } from '@lit/localize';
import type { TemplateResult } from 'lit';
import { PROPS } from '../../../games/link/race/props';
import { RACING_TERMS } from '../../../games/link/race/terms';
import { paragraph } from '../../kit/words/format';
import { pictureList } from '../../kit/parts/picture-list';
import { PROP_WORDS, howToEarnProps } from './prop-words';

export const propsHint = (): string =>
  paragraph(howToEarnProps(RACING_TERMS), msg('You can hold two.'));

export const howToAim = (): string =>
  msg('Attacks go to the leader. Tap a rival’s board to aim at them instead.');

/** What each prop does. */
export function propGuide(): TemplateResult {
  return pictureList(
    PROPS.map((prop) => {
      const words = PROP_WORDS[prop];
      return { picture: words.picture, name: words.name(), words: words.does() };
    }),
  );
}
