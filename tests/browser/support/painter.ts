import { fallingBoard } from '../../support/boards';
import { until } from './player';

/** A board to read pixels from. Classic's first has a lesson, whose line may cross empty cells. */
export const FALLING = fallingBoard({ width: 6, height: 8 }, 12, 1).address;
/** The pictures of a board that is opened by its address. */
export const SET = 'animals';

export const PAINTER_FILE = /\/worker-.*\.js/;

/** The worker that paints a player's boards. */
export const painterOf = (player) =>
  until(() => player.page.workers().find((worker) => PAINTER_FILE.test(worker.url())));
