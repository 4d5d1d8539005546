import { msg } from '@lit/localize';
import { type FreeOptions, freeOptionsIn } from './rules';

export interface Preset {
  readonly name: () => string;
  readonly options: FreeOptions;
}

const preset = (name: () => string, changes: Partial<FreeOptions>): Preset => ({
  name,
  options: freeOptionsIn(changes),
});

/** Each sets every option, so that it gives the same game whatever was chosen before. */
export const PRESETS: readonly Preset[] = [
  preset(() => msg('Gentle'), { size: '6x8', difficulty: 'easy', pictures: 'fruit' }),
  preset(() => msg('Sweetheart'), { shape: 'heart', pictures: 'snacks' }),
  preset(() => msg('Rock garden'), { size: '7x12', stones: 'many', pictures: 'nature' }),
  preset(() => msg('Deep freeze'), { size: '7x12', ice: 'many', pictures: 'animals' }),
  preset(() => msg('Hide and seek'), { faceDown: 'many', pictures: 'animals' }),
  preset(() => msg('Strongroom'), { size: '7x12', locks: 'many', pictures: 'home' }),
  preset(() => msg('Firecrackers'), { fuses: 'many', pictures: 'play' }),
  preset(() => msg('Landslide'), {
    size: '8x14',
    rule: 'down',
    timer: 'normal',
    pictures: 'travel',
  }),
  preset(() => msg('Giant'), { size: '9x16', difficulty: 'hard', pictures: 'play' }),
];

/** The preset that some options are, if they are one. */
export function presetOf(chosen: FreeOptions): Preset | undefined {
  const keys = Object.keys(chosen) as (keyof FreeOptions)[];
  return PRESETS.find(({ options }) => keys.every((key) => options[key] === chosen[key]));
}
