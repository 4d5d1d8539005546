import { msg } from '@lit/localize';
import type { ModeHelp } from '../../ui/mode-listing';

export const help: ModeHelp = {
  points: () => [
    msg('Choose the size, movement, stones, ice, difficulty, pictures and timer yourself.'),
  ],
};
