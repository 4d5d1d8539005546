import { msg } from '@lit/localize';
import babyUrl from 'drawing:baby';
import dogUrl from 'drawing:dog-face';
import photoUrl from 'drawing:framed-picture';
import { emoji } from '../../ui/kit/icon';
import { captioned } from '../../ui/pages/help/picture-parts';
import type { ModeHelp } from '../../ui/pages/mode-guide';

export const help: ModeHelp = {
  background: 'hearts',
  picture: () => [photoUrl, babyUrl, dogUrl].map((url) => captioned(emoji(url), '')),
  points: () => [
    msg(
      'Turn your own photos into tiles, under Make on the menu. In Relax, the boards uncover them too.',
    ),
    msg(
      'Choose them as the pictures of your games, in Settings. Mahjong, challenges and rooms use a built-in set.',
    ),
    msg(
      'Only small copies are kept, without their location. They stay on this phone unless you send them.',
    ),
  ],
};
