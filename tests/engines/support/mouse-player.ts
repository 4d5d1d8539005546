import { setTimeout as sleep } from 'node:timers/promises';
import { EYES, Player } from '../../browser/support/player';

/** The same player in a browser that has no DevTools protocol, and so no touch. */
export class MousePlayer extends Player {
  constructor(page, site) {
    super();
    Object.assign(this, { page, site });
  }

  async standing() {
    await super.standing();
    await this.page.evaluate(`(() => { ${EYES} })()`);
  }

  tap({ x, y }) {
    return this.page.click(x, y);
  }

  /** A click cannot be stamped, so it waits for its time. */
  async tapAt(point, time) {
    await sleep(time - Date.now());
    await this.tap(point);
  }

  async tapAll(points) {
    for (const point of points) await this.tap(point);
  }
}
