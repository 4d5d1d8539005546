import { until } from './player';

export const PAINTER_FILE = /\/worker-.*\.js/;

/** The worker that paints a player's boards. */
export const painterOf = (player) =>
  until(() => player.page.workers().find((worker) => PAINTER_FILE.test(worker.url())));
