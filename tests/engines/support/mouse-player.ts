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

  async tap(...points) {
    for (const { x, y } of points) await this.page.click(x, y);
  }
}
