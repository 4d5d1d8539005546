import { msg } from '@lit/localize';
import fuseIcon from 'icon:bomb';
import shapeIcon from 'icon:shapes';
import iceIcon from 'icon:snowflake';
import { icon } from '../../ui/kit/icon';
import { exampleBoard, examplePictures, line, panel } from '../../ui/pages/help/picture-parts';
import type { ModeHelp } from '../../ui/pages/mode-guide';

export const help: ModeHelp = {
  background: 'hearts',
  picture: (source) => [
    exampleBoard(examplePictures(source), 'Ab.C(5)D-_EF*BA-.cDE.-..F..'),
    panel(
      line(icon(shapeIcon), msg('Shape')),
      line(icon(iceIcon), msg('Ice')),
      line(icon(fuseIcon), msg('Fuses')),
    ),
  ],
  points: () => [
    msg(
      'Start from a preset, or choose the size or shape, movement, stones, ice, face-down tiles, locks, fuses, difficulty, pictures and timer yourself.',
    ),
  ],
};
