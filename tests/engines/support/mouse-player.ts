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

  /**
   * Notes what the open page throws or logs as a failure from now on, and answers with the way to
   * read that. WebKit's driver reports neither.
   */
  async watchForErrors() {
    await this.page.evaluate(() => {
      const errors = (window.errorsSeen = []);
      addEventListener('error', (event) => errors.push(event.message));
      addEventListener('unhandledrejection', (event) => errors.push(String(event.reason)));
      addEventListener('securitypolicyviolation', (event) => errors.push(event.violatedDirective));
      console.warn = console.error = (...details) => errors.push(details.join(' '));
    });
    return () => this.page.evaluate('window.errorsSeen');
  }

  tapNow({ x, y }) {
    return this.page.click(x, y);
  }

  /** A click cannot be stamped, so it waits for its time. */
  async tapAt(point, time) {
    await sleep(time - Date.now());
    await this.tapNow(point);
  }

  async tapAll(points) {
    for (const point of points) await this.tap(point);
  }
}
