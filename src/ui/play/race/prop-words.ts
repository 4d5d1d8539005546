import { msg, str } from '@lit/localize';
import cloudUrl from 'drawing:cloud';
import compassUrl from 'drawing:compass';
import mirrorUrl from 'drawing:mirror';
import shieldUrl from 'drawing:shield';
import type { Prop } from '../../../games/link/race/props';
import type { RacingTerms } from '../../../games/link/race/terms';
import { paragraph } from '../../kit/words/format';

interface PropWords {
  readonly picture: string;
  name(): string;
  does(): string;
  earned(): string;
}

export const PROP_WORDS: Record<Prop, PropWords> = {
  cloud: {
    picture: cloudUrl,
    name: () => msg('Cloud'),
    does: () =>
      msg('Hides some of a rival’s pictures for a few seconds. They can still be played.'),
    earned: () => msg('You earned a cloud.'),
  },
  mirror: {
    picture: mirrorUrl,
    name: () => msg('Mirror'),
    does: () => msg('Flips a rival’s board from left to right.'),
    earned: () => msg('You earned a mirror.'),
  },
  shield: {
    picture: shieldUrl,
    name: () => msg('Shield'),
    does: () => msg('Stops the next attack. Raise it with a tap to free its slot.'),
    earned: () => msg('You earned a shield.'),
  },
  compass: {
    picture: compassUrl,
    name: () => msg('Compass'),
    does: () =>
      paragraph(msg('Clears one pair for you.'), msg('In a challenge link, that counts as help.')),
    earned: () => msg('You earned a compass.'),
  },
};

export const howToEarnProps = (terms: RacingTerms): string =>
  'meter' in terms
    ? msg('Pairs fill the meter for a prop. Combos fill it faster.')
    : msg(
        str`A combo of ${terms.firstPropCombo} earns a prop, and each ${terms.pairsBetweenProps} pairs more earn another.`,
      );
