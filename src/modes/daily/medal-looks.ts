import { msg } from '@lit/localize';
import goldUrl from 'emoji:1st-place-medal';
import silverUrl from 'emoji:2nd-place-medal';
import bronzeUrl from 'emoji:3rd-place-medal';
import type { Medal } from './medals';

interface MedalLook {
  readonly url: string;
  /** For a text that is shared. */
  readonly sign: string;
  name(): string;
}

export const MEDAL_LOOKS: Record<Medal, MedalLook> = {
  bronze: { url: bronzeUrl, sign: '🥉', name: () => msg('Bronze medal') },
  silver: { url: silverUrl, sign: '🥈', name: () => msg('Silver medal') },
  gold: { url: goldUrl, sign: '🥇', name: () => msg('Gold medal') },
};
