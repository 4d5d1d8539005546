import { msg } from '@lit/localize';
import type { ModeHelp } from '../../ui/mode-listing';

export const help: ModeHelp = {
  points: () => [
    msg(
      'Start from a preset, or choose the size or shape, movement, stones, ice, face-down tiles, locks, fuses, difficulty, pictures and timer yourself.',
    ),
  ],
};
