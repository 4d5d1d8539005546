import { msg } from '@lit/localize';
import firecrackerUrl from 'drawing:firecracker';
import heartUrl from 'drawing:heart-with-ribbon';
import mountainUrl from 'drawing:mountain';
import keyUrl from 'drawing:old-key';
import rockUrl from 'drawing:rock';
import monkeyUrl from 'drawing:see-no-evil-monkey';
import snowmanUrl from 'drawing:snowman-without-snow';
import whaleUrl from 'drawing:spouting-whale';
import tulipUrl from 'drawing:tulip';
import { type FreeOptions, freeOptionsIn } from './rules';

interface Preset {
  readonly emblem: string;
  readonly name: () => string;
  readonly options: FreeOptions;
}

const preset = (emblem: string, name: () => string, changes: Partial<FreeOptions>): Preset => ({
  emblem,
  name,
  options: freeOptionsIn(changes),
});

/** Each sets every option, so that it gives the same game whatever was chosen before. */
export const PRESETS: readonly Preset[] = [
  preset(tulipUrl, () => msg('Gentle'), { size: '6x8', difficulty: 'easy', pictures: 'fruit' }),
  preset(heartUrl, () => msg('Sweetheart'), { shape: 'heart', pictures: 'snacks' }),
  preset(rockUrl, () => msg('Rock garden'), { size: '7x12', stones: 'many', pictures: 'nature' }),
  preset(snowmanUrl, () => msg('Deep freeze'), { size: '7x12', ice: 'many', pictures: 'animals' }),
  preset(monkeyUrl, () => msg('Hide and seek'), { faceDown: 'many', pictures: 'animals' }),
  preset(keyUrl, () => msg('Strongroom'), { size: '7x12', locks: 'many', pictures: 'home' }),
  preset(firecrackerUrl, () => msg('Firecrackers'), { fuses: 'many', pictures: 'play' }),
  preset(mountainUrl, () => msg('Landslide'), {
    size: '8x14',
    rule: 'down',
    timer: 'normal',
    pictures: 'travel',
  }),
  preset(whaleUrl, () => msg('Giant'), { size: '9x16', difficulty: 'hard', pictures: 'play' }),
];

/** The preset that some options are, if they are one. */
export function presetOf(chosen: FreeOptions): Preset | undefined {
  const keys = Object.keys(chosen) as (keyof FreeOptions)[];
  return PRESETS.find(({ options }) => keys.every((key) => options[key] === chosen[key]));
}
