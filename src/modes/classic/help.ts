import { msg } from '@lit/localize';
import timeIcon from 'icon:timer';
import { html } from 'lit';
import { icon } from '../../ui/kit/icon';
import { bar, exampleBoard, examplePictures, line, panel } from '../../ui/pages/help/picture-parts';
import type { ModeHelp } from '../../ui/pages/mode-guide';
import '../../ui/play/heart-row';
import './coin-count';

export const help: ModeHelp = {
  picture: (source) => [
    exampleBoard(examplePictures(source), 'BA.C-DE.F-CB.A', [1, 11]),
    panel(
      line(
        html`<heart-row left="2" total="3"></heart-row><coin-count large count="4"></coin-count>`,
      ),
      line(icon(timeIcon), msg('Time left')),
      bar(65, 'var(--jade)'),
    ),
  ],
  points: () => [
    msg(
      'Clear seven levels against the clock. Each pair gives back 2 seconds, and the seconds left become points.',
    ),
    msg(
      'Running out of time, or restarting after a move, costs one of your three lives and the level’s points.',
    ),
    msg('Every 30 seconds left earn a coin. A hint costs 1 coin, and 20 more seconds cost 2.'),
    msg(
      'With the timer doubled or off, points and coins still go by the seconds that the normal timer would have left.',
    ),
    msg('Shuffle costs as much as a pair scores. At a dead end it is free and automatic.'),
  ],
};
