import { msg } from '@lit/localize';
import wowUrl from 'drawing:astonished-face';
import clapUrl from 'drawing:clapping-hands';
import laughUrl from 'drawing:face-with-tears-of-joy';
import cryUrl from 'drawing:loudly-crying-face';
import loveUrl from 'drawing:smiling-face-with-heart-eyes';
import coolUrl from 'drawing:smiling-face-with-sunglasses';
import type { Signal } from '../../../core/signal';
import type { Reaction } from '../../kit/reaction-ids';

export { REACTIONS, type Reaction } from '../../kit/reaction-ids';

export interface Reacted {
  readonly player: number;
  readonly reaction: Reaction;
}

export type Reactions = Pick<Signal<Reacted>, 'listen'>;

export const REACTION_LOOKS: Record<Reaction, { readonly picture: string; name(): string }> = {
  clap: { picture: clapUrl, name: () => msg('Bravo!') },
  laugh: { picture: laughUrl, name: () => msg('Ha ha!') },
  wow: { picture: wowUrl, name: () => msg('Wow!') },
  cry: { picture: cryUrl, name: () => msg('Oh no!') },
  cool: { picture: coolUrl, name: () => msg('Cool!') },
  love: { picture: loveUrl, name: () => msg('Love it!') },
};
