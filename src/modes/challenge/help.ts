import { msg } from '@lit/localize';
import type { ModeHelp } from '../../ui/mode-listing';

export const help: ModeHelp = {
  points: () => [
    msg(
      'After any cleared Link board, tap Challenge to send it as a link. Your friend races your ghost on the same board.',
    ),
    msg(
      'If a link opens outside the installed app, copy it and use Paste a challenge on the menu.',
    ),
  ],
};
