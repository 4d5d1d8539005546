import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { serveSite } from '../../../src/server/site';

/** The production build. */
export const DIST = fileURLToPath(new URL('../../../dist', import.meta.url));

const SUB_PATH = '/games/link';

/** Serves a built site from a sub-path, with the product's own server. */
export class Site {
  /** The paths that were asked for, below the sub-path. */
  requests = [];
  /** Paths that match this get a 404. */
  missing = undefined;
  /** Paths that match this get no answer, as on a network that has stalled. */
  stalled = undefined;
  host = '127.0.0.1';
  port = 0;

  static async start(folder = DIST) {
    const site = new Site();
    site.publish(folder);
    await site.start();
    return site;
  }

  get url() {
    return `http://${this.host}:${this.port}${SUB_PATH}/`;
  }

  /** Serves another build at the same address. */
  publish(folder) {
    this.serve = serveSite(folder);
  }

  async start() {
    this.server = createServer((request, response) => {
      if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
      request.url = request.url.slice(SUB_PATH.length);
      this.requests.push(request.url);
      if (this.missing?.test(request.url)) return response.writeHead(404).end();
      if (!this.stalled?.test(request.url)) this.serve(request, response);
    });
    await once(this.server.listen(this.port, '127.0.0.1'), 'listening');
    this.port = this.server.address().port;
  }

  /** Waits until half a second has passed without a request. */
  async quiet() {
    let count;
    while (count !== this.requests.length) {
      count = this.requests.length;
      await sleep(500);
    }
  }

  /** Emulated offline would pass falsely, because a service worker still reaches the server. */
  async stop() {
    if (!this.server.listening) return;
    const closed = once(this.server.close(), 'close');
    this.server.closeAllConnections();
    await closed;
  }

  /** Stops, and empties the player's HTTP cache, which could stand in for the service worker's. */
  async vanishFor(player) {
    await this.stop();
    await player.cdp.send('Network.clearBrowserCache');
  }
}
