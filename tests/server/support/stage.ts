import { once } from 'node:events';
import { createGameServer } from '../../../src/server/game-server';
import { LIMITS, type Limits } from '../../../src/server/limits';
import { Log } from '../../../src/server/log';
import { forTest } from '../../support/for-test';
import { startRedis, startServer } from '../../support/servers';

export async function twoServersOnRedis({ password = '', flags = [] as string[] } = {}) {
  const redis = await forTest(startRedis({ password }));
  const servers = await Promise.all([1, 2].map(() => forTest(startServer({ redis, flags }))));
  return { redis, servers };
}

/** The server in this process, for limits that would take long to reach. */
export async function serverWith(limits: Partial<Limits>) {
  const lines: string[] = [];
  const { http } = await forTest(
    createGameServer({
      folder: 'dist',
      allowedOrigins: [],
      trustsProxy: false,
      limits: { ...LIMITS, ...limits },
      log: new Log((line) => lines.push(line)),
    }),
  );
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const { port } = http.address();
  return { url: `http://127.0.0.1:${port}/`, port, http, lines };
}

export const healthOf = async ({ url }: { url: string }): Promise<number> =>
  (await fetch(`${url}health`)).status;
